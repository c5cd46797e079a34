#include "app/campaign/order_of_battle.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "app/campaign/areas.h"
#include "app/campaign/unit_keys.h"
#include "base/text.h"
#include "campaign/company/succession.h"
#include "formats/battle/phrase.h"
#include "formats/battle/scenario.h"

namespace muster::app {
namespace {

using namespace campaign;

// Who fight, each with `count` set to how many of them.
std::vector<Unit> fighters_of(const Campaign& campaign, const Party& party, const Json& request, bool duel) {
  std::vector<Unit> fighters;
  for (const auto& [name, count] : company::chosen_people(campaign, request)) {
    Unit unit = find_unit(campaign, name);
    if (unit.party != party.id)
      throw InputError(fmt::format("{} is not with {}", unit.name, party.name), "Name its party with --party.");
    if (unit.status == prisoner)
      throw InputError(fmt::format("{} cannot fight for us", unit.name), "First: prisoners recruit NAME");
    if (unit.fit() < std::max(count, 1))
      throw InputError(fmt::format("{} has {} fit to fight", unit.name, with_commas(unit.fit())));
    if (std::ranges::count(fighters, unit.name, &Unit::name) > 0)
      throw InputError(fmt::format("{} is named twice", unit.name));
    unit.count = count > 0 ? count : (duel ? 1 : unit.fit());
    fighters.push_back(std::move(unit));
  }
  if (!fighters.empty()) return fighters;

  fighters = all_units(campaign, party.id);
  std::erase_if(fighters, [](const Unit& unit) { return unit.status != soldier || unit.fit() == 0; });
  if (fighters.empty()) throw InputError(fmt::format("{} has no soldiers fit to fight", party.name));
  for (Unit& unit : fighters) unit.count = duel ? 1 : unit.fit();
  if (duel)
    return {*std::ranges::max_element(fighters, {}, [](const Unit& unit) {
      return std::tuple(unit.role == "captain", fold(unit.role) == commander_role, unit.named, unit.arms.level);
    })};
  // Named people lead and work wonders; they stand in the line only if there is no line without them.
  if (!std::ranges::all_of(fighters, &Unit::named))
    std::erase_if(fighters, [](const Unit& unit) { return unit.named; });
  return fighters;
}

// Builds the scenario and the engagement side by side.
class Marshal {
 public:
  Marshal(const Campaign& campaign, const Party& party, const Json& request)
      : scenario(formats::document_of(request.value("ground", Json::object())).root),
        campaign_(&campaign),
        party_(&party),
        request_(&request) {
    if (!scenario.is_object()) throw InputError("the ground must be a table of a scenario's keys");
    scenario["kind"] = formats::word_form(request.value("kind", scenario.value("kind", "skirmish")));
    Json rules = campaign.get(house_rules_kind, "battle");
    if (scenario.contains("rules")) rules.merge_patch(scenario["rules"]);
    if (!rules.is_null()) scenario["rules"] = rules;
    engagement.party = party.id;
    engagement.side = party.name;
    engagement.origin = request.value("origin", Json());
    Json enemies = std::exchange(scenario["unit"], Json::array());
    for (Json& enemy : strangers("enemy", "enemies")) enemies.push_back(std::move(enemy));
    add_ours();
    add_allies();
    take_postures();
    add_enemies(enemies);
  }

  Json scenario;
  Engagement engagement;

 private:
  bool is_duel() const { return scenario["kind"] == "duel"; }

  std::string unused_name(const std::string& wanted) {
    std::string name = wanted;
    for (int number = 2; !names_.insert(fold(name)).second; ++number) name = fmt::format("{} ({})", wanted, number);
    return name;
  }

  bool is_at_hand(const Unit& person) const {
    return person.party == party_->id && person.fit() > 0 && person.status != prisoner;
  }
  bool is_present(const std::string& unit) const {
    return std::ranges::count(engagement.ours, unit, &Combatant::unit) > 0;
  }

  // The units under these keys of the request, each of which may be a phrase.
  Json strangers(const char* phrases, const char* units) const {
    Json all = request_->value(phrases, Json::array());
    for (const Json& unit : request_->value(units, Json::array())) all.push_back(unit);
    for (Json& unit : all) {
      if (!unit.is_string()) continue;
      unit = formats::unit_from_phrase(unit.get<std::string>(), company::battle_rules(*campaign_),
                                       is_duel() ? battle::Kind::duel : battle::Kind::skirmish);
    }
    return all;
  }

  void give_own_name(Json& unit) {
    if (!unit.contains("name") || !unit["name"].is_string()) throw InputError("each unit needs a name");
    unit["name"] = unused_name(unit["name"]);
  }

  void add_to_our_side(Json unit) {
    unit["side"] = engagement.side;
    if (const Json more = request_->value("ours", Json()); more.is_object()) unit.update(more);
    scenario["unit"].push_back(std::move(unit));
  }

  void add_allies() {
    for (Json& ally : strangers("ally", "allies")) {
      give_own_name(ally);
      add_to_our_side(std::move(ally));
    }
  }

  Json& unit_on_our_side(const std::string& name) {
    std::vector<std::string> names;
    for (Json& unit : scenario["unit"]) {
      if (fold(names.emplace_back(unit.value("name", ""))) == fold(trim(name))) return unit;
    }
    throw unknown_word("unit on our side", name, names);
  }

  void take_postures() {
    for (const Parameter& posture : postures) {
      const std::string key(posture.name);
      for (const Json& name : request_->value(key, Json::array())) {
        unit_on_our_side(name).update(key == "holding" ? Json{{"orders", "hold"}} : Json{{key, true}});
      }
    }
  }

  void add_fighters(const Unit& unit, const std::string& name, int count) {
    Json keys = company::arms_keys(unit.arms);
    keys.update({{"name", unused_name(name)}, {"count", count}});
    if (is_duel() && unit.injuries > 0) keys["injuries"] = unit.injuries;
    if (!is_duel() && morale_is_low(*campaign_, *party_)) keys["hungry"] = true;
    engagement.ours.push_back({keys["name"], unit.name, count});
    add_to_our_side(std::move(keys));
  }

  void add_captain(const Unit& unit, Json& keys) {
    const std::optional<Unit> captain = unit.captain.empty() ? std::nullopt : unit_named(*campaign_, unit.captain);
    if (!captain || !is_at_hand(*captain)) return;
    keys["captain"] = captain->name;
    if (captain->arms.more.contains("leadership")) keys["leadership"] = captain->arms.more["leadership"];
    if (!is_present(captain->name))
      engagement.ours.push_back({unused_name(captain->name), captain->name, 1, keys["name"]});
  }

  void add_ours() {
    const std::vector<Unit> fighters = fighters_of(*campaign_, *party_, *request_, is_duel());
    for (const Unit& unit : fighters) {
      if (is_duel() && unit.count > battle::most_units)
        throw InputError("there are over 1,000 fighters", "Fight it as a skirmish.");
      if (!is_duel() || unit.count == 1) add_fighters(unit, unit.name, unit.count);
      for (int one = 1; is_duel() && unit.count > 1 && one <= unit.count; ++one)
        add_fighters(unit, fmt::format("{} {}", unit.name, one), 1);
    }
    if (is_duel()) return;
    for (std::size_t i = 0; i < fighters.size(); ++i) add_captain(fighters[i], scenario["unit"][i]);
    for (const Unit& person : all_units(*campaign_, party_->id)) {
      if (person.resources.empty() || !is_at_hand(person)) continue;
      scenario["hero"].push_back({{"name", person.name}, {"side", engagement.side}, {"resources", person.resources}});
      if (!is_present(person.name)) engagement.ours.push_back({unused_name(person.name), person.name, 1});
    }
  }

  void add_enemies(const Json& enemies) {
    if (enemies.empty())
      throw InputError("there is no enemy", "Describe one: engage \"20 veteran cavalry, light armor\"");
    std::string side = request_->value("against", "");
    for (Json enemy : enemies) {
      give_own_name(enemy);
      if (side.empty()) side = enemy["name"];
      if (fold(side) == fold(engagement.side)) side += " (enemy)";
      if (!enemy.contains("side")) enemy["side"] = side;
      if (request_->value("ambush", false)) enemy["surprised"] = true;
      scenario["unit"].push_back(std::move(enemy));
    }
  }

  const Campaign* campaign_;
  const Party* party_;
  const Json* request_;
  std::set<std::string> names_;
};

}  // namespace

OrderOfBattle drawn_up(const Campaign& campaign, const Party& party, const Json& request) {
  try {
    Marshal marshal(campaign, party, request);
    return {std::move(marshal.scenario), std::move(marshal.engagement)};
  } catch (const Json::type_error&) {
    throw InputError("the ground or a unit is not in the form of a scenario", "See docs/scenarios.md.");
  }
}

}  // namespace muster::app
