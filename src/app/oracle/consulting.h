#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "app/command.h"
#include "campaign/frame/campaign.h"
#include "oracle/roller.h"
#include "store/tables/shelf.h"

// What the commands of the oracle, the generators and the tables share.
namespace muster::app::referee {

// What a roll has to hand. Without a campaign, `campaign` is null.
struct Sitting {
  store::TableShelf& shelf;
  oracle::Roller& roller;
  campaign::Campaign* campaign;
};

// Runs `work` with the player's typed dice, as one action of the campaign if there is one.
Reply sit(const Context& context, std::string_view command, const Json& arguments,
          const std::function<Json(const Sitting&)>& work);

// The words of a Takes::texts argument, on one line; empty if it is absent.
std::string words_of(const Json& arguments, const char* name);
// The text with a full stop, unless it has its own.
std::string sentence(std::string text);

std::vector<Command> question_commands();
std::vector<Command> thread_commands();
std::vector<Command> generator_commands();
std::vector<Command> table_commands();

}  // namespace muster::app::referee
