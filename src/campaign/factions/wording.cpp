#include "campaign/factions/wording.h"

#include "base/text.h"
#include "campaign/frame/entries.h"
#include "world/factions/actions.h"

namespace muster::campaign::politics {
namespace {

std::string faction_link(const Realm& realm, int faction) {
  return faction == nobody ? "its enemies" : mention(realm.factions[faction]);
}

std::string place_link(const Realm& realm, int place) {
  return place == nowhere ? "home" : link_to(realm.places[place].name);
}

// "Cavalry and Infantry (2)".
std::string kinds_listed(const Rules& rules, const std::vector<std::string>& kinds) {
  std::map<std::string, int> counts;
  for (const std::string& kind : kinds) ++counts[rules.assets.contains(kind) ? rules.asset(kind).name : kind];
  std::vector<std::string> names;
  names.reserve(counts.size());
  for (const auto& [name, count] : counts) names.push_back(count == 1 ? name : fmt::format("{} ({})", name, count));
  return listed(names);
}

std::string band_listed(const Rules& rules, const Faction& faction, const Band& band) {
  std::vector<std::string> kinds;
  for (const int number : band.assets) {
    if (const Asset* asset = faction.asset(number)) kinds.push_back(asset->kind);
  }
  return kinds.empty() ? "what it has since lost" : kinds_listed(rules, kinds);
}

// The goal as what follows "means to".
std::string aim_words(const Realm& realm, const Goal& goal) {
  switch (goal.measure) {
    case Measure::damage: return "bleed " + faction_link(realm, goal.target);
    case Measure::destroy: return "destroy " + faction_link(realm, goal.target);
    case Measure::base: return goal.needed == 1 ? "found a new base" : fmt::format("found {} new bases", goal.needed);
    case Measure::peace: return fmt::format("go {} without attacking", counted(goal.needed, "month"));
    case Measure::spend: return fmt::format("spend {} Treasure", goal.needed);
    case Measure::seize:
      return "seize " + place_link(realm, goal.place) +
             (goal.target == nobody ? "" : " from " + faction_link(realm, goal.target));
    case Measure::ruling: break;
  }
  return goal.name.empty() ? "find a purpose" : fmt::format("achieve \"{}\"", goal.name);
}

std::string goal_reason(const Realm& realm, const Goal& goal, const Proposal& proposal) {
  const int left = std::max(1, goal.needed - goal.progress);
  switch (goal.measure) {
    case Measure::damage:
      if (proposal.about != goal.target)
        return fmt::format("its goal wants {} more damage dealt, and this enemy is at hand", left);
      return fmt::format("it means to {}, and has {} damage still to deal", aim_words(realm, goal), left);
    case Measure::peace:
      return fmt::format("it means to keep the peace for {} more{}", counted(left, "month"),
                         proposal.action.act == Act::rest ? "" : ", and to be the stronger for it");
    case Measure::spend: return fmt::format("it means to show its wealth, and has {} Treasure still to spend", left);
    default: return fmt::format("it means to {}, and is in place to try", aim_words(realm, goal));
  }
}

Json blow_words(const Rules& rules, const Blow& blow) {
  const std::string& attacker = rules.asset(blow.attacker).name;
  const std::string defender = blow.defender.empty() ? "the base" : rules.asset(blow.defender).name;
  std::string text = fmt::format("{} failed against {}", attacker, defender);
  if (blow.destroyed) {
    text = fmt::format("{} {} {}", attacker, blow.won ? "destroyed" : "fell to", defender);
  } else if (blow.won) {
    text = fmt::format("{} dealt {} to {}", attacker, blow.damage, defender);
  } else if (blow.damage > 0) {
    text = fmt::format("{} took {} from {}", attacker, blow.damage, defender);
  }
  Json words = {{"text", text}, {"won", blow.won}};
  if (blow.attack_face == 0) return words;
  words["dice"] =
      fmt::format("{}+{} v {}+{}", blow.attack_face, blow.attack_rating, blow.defence_face, blow.defence_rating);
  words["attack"] = {blow.attack_face, blow.attack_rating};
  words["defence"] = {blow.defence_face, blow.defence_rating};
  return words;
}

Told clash_words(const Rules& rules, const Realm& realm, const Event& event) {
  Told told{.blows = Json::array()};
  int lead = 0;
  std::vector<std::string> destroyed;
  std::vector<std::string> lost;
  for (const Blow& blow : event.blows) {
    told.blows.push_back(blow_words(rules, blow));
    lead += blow.won ? blow.damage : -blow.damage;
    if (blow.destroyed && !blow.defender.empty())
      (blow.won ? destroyed : lost).push_back(blow.won ? blow.defender : blow.attacker);
  }
  std::vector<std::string> toll;
  if (!destroyed.empty()) toll.push_back("destroying the enemy's " + kinds_listed(rules, destroyed));
  if (!lost.empty()) toll.push_back("losing its own " + kinds_listed(rules, lost));
  const char* outcome = lead > 0 ? "had the better of it" : lead < 0 ? "was thrown back" : "gained nothing";
  told.text = as_sentence(fmt::format("{} attacked {} at {} and {}{}{}", faction_link(realm, event.faction),
                                      faction_link(realm, event.other), place_link(realm, event.place), outcome,
                                      toll.empty() ? "" : ", ", join(toll, " but ")));
  return told;
}

}  // namespace

std::string mention(const Faction& faction) {
  const bool is_title = faction.name.starts_with("Duchy of ") || faction.name.starts_with("Barony of ");
  return (is_title ? "the " : "") + link_to(faction.name);
}

std::string as_sentence(std::string_view text) { return sentence(capitalised(text)); }

std::string goal_words(const Realm& realm, const Goal& goal) {
  if (goal.name.empty()) return "None yet.";
  return as_sentence(goal.measure == Measure::ruling ? goal.name : aim_words(realm, goal));
}

std::string plan_words(const Rules& rules, const Realm& realm, const Faction& faction, const Action& action) {
  std::vector<std::string> parts;
  for (const Band& band : action.bands) {
    const std::string assets = band_listed(rules, faction, band);
    parts.push_back(action.act == Act::move ? fmt::format("{} to {}", assets, place_link(realm, band.place))
                                            : fmt::format("{} at {} with {}", faction_link(realm, band.target),
                                                          place_link(realm, band.place), assets));
  }
  switch (action.act) {
    case Act::attack: return "Attack " + join(parts, "; and ") + ".";
    case Act::move: return "Move " + join(parts, "; and ") + ".";
    case Act::repair: return "Repair what is damaged.";
    case Act::create:
      return fmt::format("Raise {} at {}.", kinds_listed(rules, {action.kind}), place_link(realm, action.place));
    case Act::expand:
      return fmt::format("Found a base of {} at {}.", counted(action.hp, "hit point"), place_link(realm, action.place));
    case Act::rest: break;
  }
  return "Bide its time.";
}

std::string reason_words(const Rules& rules, const Realm& realm, const Faction& faction, const Proposal& proposal) {
  const std::string aim = aim_words(realm, faction.goal);
  const std::string about = faction_link(realm, proposal.about);
  const std::string at = place_link(realm, proposal.at);
  switch (proposal.motive) {
    case Motive::goal: return as_sentence(goal_reason(realm, faction.goal, proposal));
    case Motive::muster: return fmt::format("It means to {}, and wants more strength for that.", aim);
    case Motive::approach:
      if (faction.goal.measure == Measure::seize)
        return fmt::format("It means to {}, and must bring its strength there.", aim);
      return fmt::format("It means to {}, and {} is the likeliest place.", aim, at);
    case Motive::save: return fmt::format("It means to {}, and is saving Treasure for that.", aim);
    case Motive::defend: return fmt::format("It must hold {} against {} before it can {}.", at, about, aim);
    case Motive::mend:
      return fmt::format("It lacks {}, and would be whole before it goes on to {}.",
                         counted(harm(rules, realm, faction), "hit point"), aim);
    case Motive::feud: return fmt::format("It has a quarrel with {}, who would hinder its aim to {}.", about, aim);
    case Motive::grow: return fmt::format("It has Treasure to spare while it works to {}.", aim);
    case Motive::recall: return fmt::format("It means to {}, and needs nobody abroad for that.", aim);
    case Motive::wait: return fmt::format("It waits for a better month to {}.", aim);
    case Motive::ruling: break;
  }
  return "By your ruling.";
}

Told event_words(const Rules& rules, const Realm& realm, const Event& event) {
  using Type = Event::Type;
  const std::string who = faction_link(realm, event.faction);
  const std::string other = faction_link(realm, event.other);
  const std::string place = place_link(realm, event.place);
  const std::string kinds = kinds_listed(rules, event.kinds);
  const auto news = [](const std::string& text) { return Told{as_sentence(text)}; };
  const auto aside = [](const std::string& text) { return Told{.text = as_sentence(text), .news = false}; };
  switch (event.type) {
    case Type::disbanded: return news(fmt::format("{} could not pay its {}, and let them go", who, kinds));
    case Type::clashed: return clash_words(rules, realm, event);
    case Type::postponed:
      return aside(fmt::format("{} and {} face each other at {}, and send for us", who, other, place));
    case Type::took: return news(fmt::format("{} fell to {}", place, who));
    case Type::collapsed:
      return news(who + " collapsed" +
                  (event.other == nobody || event.amount == 0 ? "" : ", and what land it had left passed to " + other));
    case Type::broke_faith: return news(fmt::format("the oath between {} and {} is broken", who, other));
    case Type::moved: return news(fmt::format("{} sent its {} to {}", who, kinds, place));
    case Type::repaired:
      return aside(fmt::format("{} mended {} for {} Treasure", who, counted(event.amount, "hit point"), event.cost));
    case Type::created: return news(fmt::format("{} raised {} at {}", who, kinds, place));
    case Type::expanded: return news(fmt::format("{} founded a base at {}", who, place));
    case Type::rested: return aside(fmt::format("{} bided its time, with {} Treasure in hand", who, event.amount));
    case Type::soured:
    case Type::eased: {
      const std::string text = fmt::format("{} and {} are now {}", who, other, relation_names[event.amount - at_war]);
      return event.amount == at_war ? news(text) : aside(text);
    }
    case Type::goal_met:
      return aside(fmt::format("{} met its goal, to {}, and earned {} experience", who, aim_words(realm, event.goal),
                               event.goal.experience));
    case Type::goal_dropped: return aside(fmt::format("{} no longer hopes to {}", who, aim_words(realm, event.goal)));
    case Type::goal_chosen: return aside("it now means to " + aim_words(realm, event.goal));
    case Type::rose: break;
  }
  return news(fmt::format("{} grew in {}, to {}", who, attribute_names[event.attribute], event.amount));
}

}  // namespace muster::campaign::politics
