// The roster's arms, as the battle rules read them.
#include <algorithm>

#include "app/campaign/unit_keys.h"
#include "base/text.h"
#include "formats/battle/ruleset.h"
#include "formats/battle/unit.h"

namespace muster::app::company {

using namespace campaign;

battle::Ruleset battle_rules(const Campaign& campaign) {
  const Json house = campaign.get(house_rules_kind, "battle");
  if (house.is_null()) return formats::default_ruleset();
  return formats::read_ruleset(formats::complete_rules(formats::document_of(house)));
}

Json arms_keys(const Arms& arms) {
  Json keys = arms.more;
  if (!arms.type.empty())
    keys.update({{"type", arms.type}, {"weapon", arms.weapon}, {"armor", arms.armor}, {"training", arms.training}});
  return keys;
}

Arms arms_of(const battle::Unit& unit, const battle::Ruleset& rules) {
  const auto grade = std::ranges::lower_bound(rules.training, unit.training, {}, &battle::Grade::value);
  return {unit.type.name, unit.weapon.name, unit.armor.name, grade->name, grade->value, unit.type.mounted};
}

std::vector<std::string> training_ladder(const Campaign& campaign) {
  return formats::names_of(battle_rules(campaign).training);
}

Arms chosen_arms(const Campaign& campaign, const Json& arguments, const Arms& held) {
  Json keys = arms_keys(held);
  if (arguments.contains("type") && formats::word_form(arguments.value("type", "")) != held.type) keys.erase("weapon");
  for (const Parameter& parameter : arms_parameters()) {
    const std::string name(parameter.name);
    if (!arguments.contains(name)) continue;
    keys[formats::key_form(name)] = arguments[name];
    if (arguments[name] == Json("")) keys.erase(formats::key_form(name));
  }
  if (keys.value("no_shield", false) || !keys.value("shield", false)) keys.erase("shield");
  keys.erase("no_shield");

  // The unit is read as each kind of battle would, since it may fight in any.
  formats::Document document = formats::document_of(keys);
  document.root.update({{"name", "a unit"}, {"count", 1}});
  battle::Setup setup{.rules = battle_rules(campaign),
                      .field = std::make_shared<battle::Field>(battle::Layout::open, std::vector<battle::Zone>(1)),
                      .scale = {battle::Scale::Name::number, 1}};
  battle::Unit unit;
  for (const battle::Kind kind : {battle::Kind::skirmish, battle::Kind::mass}) {
    setup.kind = kind;
    unit = formats::read_unit(formats::Node(document), setup);
  }
  Arms arms = arms_of(unit, setup.rules);
  for (const char* key : {"type", "weapon", "armor", "training"}) keys.erase(key);
  arms.more = std::move(keys);
  return arms;
}

void adopt_battle_rules(Campaign& campaign) {
  battle_rules(campaign);
  for (Unit& unit : all_units(campaign)) {
    try {
      unit.arms = chosen_arms(campaign, Json::object(), unit.arms);
    } catch (const InputError& error) {
      if (unit.count > 0)
        throw InputError(unit.name + " could not fight by that rule: " + error.what(), "Re-arm them first.");
    }
    put_unit(campaign, unit);
  }
}

}  // namespace muster::app::company
