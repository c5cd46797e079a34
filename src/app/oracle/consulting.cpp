#include "app/oracle/consulting.h"

#include <algorithm>

#include "app/campaign/action.h"
#include "app/dice/rolls.h"
#include "base/text.h"
#include "formats/tables/markup.h"

namespace muster::app::referee {

Reply sit(const Context& context, std::string_view command, const Json& arguments,
          const std::function<Json(const Sitting&)>& work) {
  const auto roll_with = [&](const dice::Generator& generator, campaign::Campaign* campaign) {
    store::TableShelf shelf(context.home);
    dice::Cup cup = cup_for(generator, arguments);
    oracle::Roller roller(shelf, cup);
    Json reply = work({shelf, roller, campaign});
    reply["warnings"] = roller.warnings();
    warn_of_unused_faces(cup, reply);
    return reply;
  };
  if (!context.campaign) {
    Json reply = roll_with(dice::Generator(context.seed), nullptr);
    reply["seed"] = context.seed;
    return {std::move(reply)};
  }
  return {act(context, command, arguments,
              [&](campaign::Campaign& campaign) { return roll_with(campaign.dice(), &campaign); })};
}

std::string words_of(const Json& arguments, const char* name) {
  return arguments.contains(name) ? formats::tables::one_line(join(arguments[name], " ")) : "";
}

std::string sentence(std::string text) {
  const bool closed = text.empty() || text.find_last_of(".!?") == text.size() - 1 || text.ends_with("…");
  return closed ? text : text + ".";
}

}  // namespace muster::app::referee
