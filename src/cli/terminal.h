#pragma once

#include <stop_token>
#include <string_view>

#include "app/style.h"

namespace muster::cli {

// Standard output's width, and colour if it is a terminal and NO_COLOR is not set.
app::Style terminal_style();

void print(std::string_view text);
void print_problem(std::string_view text);

// From now on the first Ctrl-C requests a stop through the token, and only the second ends the program.
std::stop_token catch_interrupt();

// A bar on standard error, if that is a terminal. A share of 1 clears it.
void show_progress(double share_done);

}  // namespace muster::cli
