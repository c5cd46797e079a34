#pragma once

#include "app/command.h"

namespace muster::app {

Command odds_command();
Command balance_command();
Command advice_command();
Command chart_command();

// What `balance --difficulty` takes, from the easiest.
std::vector<std::string> difficulty_words();

}  // namespace muster::app
