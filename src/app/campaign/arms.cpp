// The roster's arms, as the battle rules read them.
#include <algorithm>

#include "app/campaign/unit_keys.h"
#include "base/text.h"
#include "formats/document.h"

namespace muster::app::company {

using namespace campaign;

Json arms_keys(const Arms& arms) {
  Json keys = arms.more;
  if (!arms.type.empty())
    keys.update({{"type", arms.type}, {"weapon", arms.weapon}, {"armor", arms.armor}, {"training", arms.training}});
  return keys;
}

std::vector<std::string> training_ladder(const Campaign& /*campaign*/) {
  return {"untrained", "drilled", "trained", "veteran", "elite"};
}

void check_battle_rules(const Campaign& /*campaign*/) {}

Arms chosen_arms(const Campaign& campaign, const Json& arguments, const Arms& held) {
  Json keys = arms_keys(held);
  if (arguments.contains("type") && formats::word_form(arguments.value("type", "")) != held.type) {
    keys.erase("weapon");
    keys.erase("sidearm");
  }
  for (const Parameter& parameter : arms_parameters()) {
    const std::string name(parameter.name);
    if (arguments.contains(name)) keys[formats::key_form(name)] = arguments[name];
  }
  if (keys.value("no_shield", false) || !keys.value("shield", false)) keys.erase("shield");
  keys.erase("no_shield");

  const formats::Document document = formats::document_of(keys);
  const formats::Node node(document);
  const auto word = [&](const char* key, const std::vector<std::string>& known, int otherwise) {
    return known[node[key] ? node[key].one_of(known, key) : otherwise];
  };
  Arms arms{.type = word("type", {"infantry", "pikemen", "archers", "cavalry", "horse archers"}, 0),
            .armor = word("armor", {"none", "light", "medium", "heavy"}, 0),
            .training = word("training", training_ladder(campaign), 1)};
  const int usual = arms.type.ends_with("archers") ? 4 : (arms.type == "pikemen" ? 3 : 0);
  arms.weapon = word("weapon", {"sword", "axe", "spear", "polearm", "bow", "crossbow"}, usual);
  const auto ladder = training_ladder(campaign);
  arms.level = static_cast<int>(std::ranges::find(ladder, arms.training) - ladder.begin()) + 1;
  arms.mounted = arms.type == "cavalry" || arms.type == "horse archers";
  for (const char* key : {"type", "weapon", "armor", "training"}) keys.erase(key);
  arms.more = keys;
  return arms;
}

}  // namespace muster::app::company
