#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/battle/odds_commands.h"
#include "app/battle/source.h"
#include "base/text.h"
#include "battle/mass/strength.h"
#include "formats/battle/phrase.h"
#include "formats/battle/ruleset.h"
#include "formats/battle/scenario.h"
#include "odds/balancer.h"

namespace muster::app {
namespace {

// The player's chance to win against a force of each difficulty.
constexpr std::array<std::pair<const char*, double>, 4> difficulties = {
    {{"easy", 0.85}, {"even", 0.5}, {"hard", 0.3}, {"deadly", 0.1}}};

// In a mass battle only whole points of troop size matter, so the search goes by those: the fewest that make each.
int count_for(const battle::Setup& setup, int amount) {
  if (setup.kind != battle::Kind::mass || amount == 1) return amount;
  const int base = setup.scale.name == battle::Scale::Name::army ? setup.rules.scales.army_base : 0;
  return static_cast<int>(
      std::clamp<std::int64_t>(1LL * (amount - base) * setup.scale.creatures_per_point, 1, battle::most_in_a_unit));
}

int most_amount(const battle::Setup& setup) {
  if (setup.kind == battle::Kind::duel)
    return std::min<int>(30, battle::most_units - static_cast<int>(setup.units.size()) + 1);
  if (setup.kind == battle::Kind::skirmish) return battle::most_in_a_unit;
  return battle::mass::troop_size(setup.rules.scales, setup.scale, battle::most_in_a_unit);
}

InputError out_of_reach(const std::string& what, double win) {
  return InputError(fmt::format("{} cannot reach that chance: at the most it is {}", what, percent(win)),
                    "Ask for less, or change its arms or orders.");
}

Json balance_unit(formats::Document scenario, const Context& context, const Json& arguments) {
  const battle::Setup setup = formats::read_scenario(scenario);
  double wanted = arguments.value("win", 0.5);
  if (wanted > 1) wanted /= 100;
  if (wanted <= 0 || wanted > 1)
    throw InputError("--win must be a chance above 0 and up to 1", "For an even fight: --win 0.5");
  formats::hold_scale(scenario.root, setup);
  std::vector<std::string> names;
  for (const formats::Node& unit : formats::Node(scenario)["unit"].items()) names.push_back(unit["name"].name());
  const int index = formats::index_of_name(names, arguments["unit"].get<std::string>(), "unit");
  Json& unit = scenario.root["unit"][index];
  const bool mass = setup.kind == battle::Kind::mass;
  const std::string key = mass && unit.contains("sp") ? "sp" : mass && unit.contains("size") ? "size" : "count";
  const int side =
      formats::index_of_name(formats::names_of(setup.sides),
                             formats::Node(scenario)["unit"].items()[index]["side"].text(names[index]), "side");
  const auto setup_with = [&](int amount) {
    unit[key] = key == "count" ? count_for(setup, amount) : amount;
    return formats::read_scenario(scenario);
  };
  const odds::Balance found =
      odds::least_to_win(setup_with, side, wanted, key == "count" ? most_amount(setup) : battle::most_in_a_unit,
                         context.seed, {context.stop});
  if (!found.reached) throw out_of_reach(names[index], found.win);
  setup_with(found.amount);
  Json result = {{"unit", names[index]}, {"side", setup.sides[side].name}, {"key", key}, {"count", unit[key]},
                 {"win", found.win},     {"scenario", scenario.root}};
  result[key] = unit[key];
  return result;
}

struct Opposition {
  std::string side;
  Json kept = Json::array();  // the units of all other sides
  Json troops = Json::array();
};

Opposition read_opposition(const formats::Document& scenario, const Json& arguments) {
  const formats::Node root(scenario);
  const std::vector<formats::Node> units = root.required("unit").items();
  if (units.empty()) throw root.error("there is nobody to oppose", "Add a [[unit]] of your own.");
  const auto side_of = [](const formats::Node& unit) { return unit["side"].text(unit["name"].text()); };
  Opposition opposition{.side = arguments.value(
                            "side", side_of(units.back()) != side_of(units.front()) ? side_of(units.back()) : "Enemy")};
  if (fold(opposition.side) == fold(side_of(units.front())))
    throw InputError("the first side is the one to be opposed", "Name another with --side.");
  Json where = Json::object();
  for (const formats::Node& unit : units) {
    if (fold(side_of(unit)) != fold(opposition.side)) opposition.kept.push_back(unit.json());
    if (fold(side_of(unit)) == fold(opposition.side) && unit["zone"] && where.empty())
      where["zone"] = unit["zone"].json();
  }
  for (Json& unit : opposition.kept) unit.erase("target");
  const battle::Ruleset rules = formats::read_ruleset(formats::complete_rules(scenario.part("rules")));
  const auto kind = static_cast<battle::Kind>(root.required("kind").one_of(formats::kind_names()));
  const std::vector<std::string> types = arguments.value("types", Json::array());
  for (const std::string& list : types.empty() ? std::vector{rules.defaults.at("type")} : types) {
    for (const std::string_view phrase : split(list, ',')) {
      Json troops = formats::unit_from_phrase(fmt::format("1 {}", phrase), rules, kind);
      troops.update(where);
      troops.update({{"side", opposition.side}, {"name", fmt::format("{} {}", opposition.side, fold(trim(phrase)))}});
      opposition.troops.push_back(std::move(troops));
    }
  }
  return opposition;
}

// Leaders who rode with the units that are replaced now stand on their own, and their goals are for any unit.
void release_from_units(formats::Document& scenario, const std::string& side) {
  for (const char* list : {"commander", "goal"}) {
    const std::vector<formats::Node> entries = formats::Node(scenario)[list].items();
    for (std::size_t index = 0; index < entries.size() && scenario.root[list].is_array(); ++index) {
      if (fold(entries[index]["side"].text()) == fold(side)) scenario.root[list][index].erase("unit");
    }
  }
}

Json raise_opposition(formats::Document scenario, const Context& context, const Json& arguments) {
  const auto [difficulty, wanted] = difficulties.at(
      formats::index_of_name(difficulty_words(), arguments["difficulty"].get<std::string>(), "difficulty"));
  const Opposition opposition = read_opposition(scenario, arguments);
  release_from_units(scenario, opposition.side);
  std::erase_if(scenario.places, [](const auto& place) { return place.first.starts_with("/unit/"); });

  // The amount is dealt out among the types like cards.
  std::optional<battle::Setup> smallest;
  const auto kinds_of_troops = static_cast<int>(opposition.troops.size());
  const auto setup_with = [&](int amount) {
    scenario.root["unit"] = opposition.kept;
    for (int index = 0; index < std::min(amount, kinds_of_troops); ++index) {
      const int share = (amount - index + kinds_of_troops - 1) / kinds_of_troops;
      scenario.root["unit"].push_back(opposition.troops[index]);
      if (!smallest) continue;
      const bool one_point = smallest->kind == battle::Kind::mass && count_for(*smallest, share) == 1;
      scenario.root["unit"].back()["count"] =
          one_point ? (smallest->scale.creatures_per_point + 1) / 2 : count_for(*smallest, share);
    }
    return formats::read_scenario(scenario);
  };
  smallest = setup_with(1);
  formats::hold_scale(scenario.root, *smallest);
  const auto enemy = static_cast<int>(smallest->sides.size()) - 1;
  const odds::Balance found =
      odds::least_to_win(setup_with, enemy, 1 - wanted, most_amount(*smallest), context.seed, {context.stop});
  if (!found.reached) throw out_of_reach("such a force", found.win);

  const auto players_chance = [&](int amount) {
    const battle::Setup setup = setup_with(amount);
    return odds::best_odds(battle::Battle(setup), odds::Effort::usual, context.seed, 0, {context.stop}).chances.wins[0];
  };
  const double if_one_fewer = found.amount > 1 ? players_chance(found.amount - 1) : 2;
  const double if_enough = players_chance(found.amount);
  const bool fewer_is_nearer = std::abs(if_one_fewer - wanted) < std::abs(if_enough - wanted);
  const battle::Setup setup = setup_with(found.amount - (fewer_is_nearer ? 1 : 0));
  const Json& all = scenario.root["unit"];
  const Json units(all.begin() + std::ssize(opposition.kept), all.end());
  return {{"difficulty", difficulty},
          {"wanted", wanted},
          {"side", setup.sides[0].name},
          {"win", fewer_is_nearer ? if_one_fewer : if_enough},
          {"units", units},
          {"toml", formats::write_toml({{"unit", units}})},
          {"scenario", scenario.root}};
}

Reply balance(const Context& context, const Json& arguments) {
  if (arguments.contains("unit") == arguments.contains("difficulty")) {
    throw InputError("say what to balance",
                     "Give either --unit NAME [--win 0.5], or --difficulty even [--types cavalry,archers].");
  }
  Json data = (arguments.contains("unit") ? balance_unit : raise_opposition)(scenario_from(context, arguments), context,
                                                                             arguments);
  if (!arguments.value("toml", false)) return {std::move(data)};
  const std::string toml = formats::write_toml(data["scenario"]);
  return {std::move(data), {{"scenario.toml", "application/toml", toml}}};
}

std::string show_balance(const Json& data, const Style& style) {
  const std::string chance =
      fmt::format("{} {} to win", data["side"].get<std::string>(), style(Ink::bold, percent(data["win"])));
  if (data.contains("unit")) {
    return fmt::format("{} with {} {} gives {}.\n", data["unit"].get<std::string>(), data["key"].get<std::string>(),
                       style(Ink::bold, with_commas(data["count"])), chance);
  }
  return fmt::format("This force gives {} ({} is {}):\n{}\nAdd --toml for the whole scenario.\n", chance,
                     data["difficulty"].get<std::string>(), percent(data["wanted"]), data["toml"].get<std::string>());
}

}  // namespace

std::vector<std::string> difficulty_words() {
  std::vector<std::string> words;
  words.reserve(difficulties.size());
  for (const auto& [word, chance] : difficulties) words.emplace_back(word);
  return words;
}

Command balance_command() {
  return {.name = "balance",
          .summary = "Find the size that gives a wanted chance, or raise an enemy to match",
          .parameters = source_parameters(
              {{"unit", Takes::text, "The unit whose count, size or SP is to be found"},
               {"win", Takes::number, "The chance that its side should have; 0.5 unless told"},
               {"difficulty", Takes::text, "Raise an enemy for the first side: easy, even, hard or deadly"},
               {"types", Takes::texts, "Its troops, as in \"light cavalry,trained archers\""},
               {"side", Takes::text, "The side that it stands in for; the last, unless told"},
               {"toml", Takes::flag, "Print the whole balanced scenario"},
               seed_parameter}),
          .run = balance,
          .show = show_balance};
}

}  // namespace muster::app
