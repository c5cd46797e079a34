#include "app/battle/narration.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "app/battle/words.h"
#include "base/text.h"
#include "battle/ground.h"
#include "battle/mass/morale.h"
#include "formats/battle/goals.h"
#include "odds/odds.h"

namespace muster::app {
namespace {

using battle::Act;
using battle::Happening;
using battle::Kind;

bool on_open_ground(const Game& game) { return game.setup().field->layout() == battle::Layout::open; }

void narrate_strength(Game& game, const battle::Event& event, const char* type, const std::string& text) {
  const int change = std::string_view(type) == "loss" ? -event.amount : event.amount;
  const battle::Setup& setup = game.setup();
  const int start = track_of(setup, event.unit, setup.units[event.unit].strength);
  const int left = track_of(setup, event.unit, event.strength);
  game.report(type, text, event.unit)
      .update({{"amount", event.amount},
               {"change", left - track_of(setup, event.unit, event.strength - change)},
               {"recoverable", std::min(game.battle()[event.unit].recoverable, std::max(0, start - left))},
               {"strength", left},
               {"start", start},
               {"band", word_for(setup.rules.band(left, start))}});
}

std::string loss_text(const Game& game, const battle::Event& event) {
  const battle::Setup& setup = game.setup();
  const battle::Unit& unit = setup.units[event.unit];
  if (setup.kind == Kind::mass) return fmt::format("{} lost {} SP", unit.name, with_commas(event.amount));
  const int fallen =
      track_of(setup, event.unit, event.strength + event.amount) - track_of(setup, event.unit, event.strength);
  const std::string lost = counted(fallen, unit.type.mounted ? "rider" : "fighter");
  if (unit.type.hits == 1) return fmt::format("{} lost {}", unit.name, lost);
  return fmt::format("{} took {}{}", unit.name, counted(event.amount, "injury", "injuries"),
                     fallen > 0 ? " and lost " + lost : "");
}

std::string move_text(const Game& game, const battle::Event& event) {
  const auto zone = static_cast<battle::ZoneId>(event.amount);
  const char* verb = event.what == Happening::gives_ground ? "gave ground"
                     : event.what == Happening::rides_in   ? "rode in"
                     : event.what == Happening::rides_back ? "rode back"
                     : on_open_ground(game)                ? "moved up"
                                                           : "moved";
  if (!on_open_ground(game))
    return fmt::format("{} {} to {}.", name_of(game, event.unit), verb, zone_title(game.setup(), zone));
  const battle::UnitId foe = battle::nearest_foe(game.battle(), event.unit);
  if (foe == battle::nobody) return fmt::format("{} {}.", name_of(game, event.unit), verb);
  const int distance = game.battle().field().distance(zone, game.battle()[foe].place);
  if (distance == 0 || event.what == Happening::rides_back)
    return fmt::format("{} {}.", name_of(game, event.unit), verb);
  return fmt::format("{} {}, to distance {}.", name_of(game, event.unit), verb, distance);
}

std::string leaving_text(const std::string& name, battle::Status status) {
  switch (status) {
    case battle::Status::routed: return name + " routed.";
    case battle::Status::withdrawn: return name + " fell back and left the field.";
    case battle::Status::surrendered: return name + " surrendered.";
    case battle::Status::down: return name + " went down.";
    default: return name + ": destroyed.";
  }
}

// The type and text of an event that carries no more than its units.
std::pair<std::string, std::string> plain_telling(const Game& game, const battle::Event& event) {
  const battle::Setup& setup = game.setup();
  const std::string unit = name_of(game, event.unit);
  const std::string other = name_of(game, event.other);
  const auto commander = [&] { return setup.commanders[event.amount].name; };
  switch (event.what) {
    case Happening::first_side: return {"note", setup.sides[event.amount].name + " will go first."};
    case Happening::arrives: return {"arrives", unit + " came onto the field."};
    case Happening::moves:
    case Happening::rides_in:
    case Happening::rides_back:
    case Happening::gives_ground: return {"move", move_text(game, event)};
    case Happening::meets: return {"move", fmt::format("{} charged {}.", unit, other)};
    case Happening::revealed:
      return {"revealed",
              other.empty() ? unit + ": spotted." : fmt::format("Ambush! {} took {} by surprise.", unit, other)};
    case Happening::shaken:
      return {"shaken", unit + (setup.kind == Kind::mass ? " broke formation: shaken." : ": shaken.")};
    case Happening::falters: return {"note", unit + " did nothing this round."};
    case Happening::rallied: return {"rallied", unit + " rallied."};
    case Happening::regroups: return {"note", unit + " spent the action regrouping."};
    case Happening::leaves: {
      const auto status = static_cast<battle::Status>(event.amount);
      return {word_for(status), leaving_text(unit, status)};
    }
    case Happening::panic: return {"panic", fmt::format("Panic spread from {} to {}.", unit, other)};
    case Happening::spared:
      return {"spared", fmt::format("{} spared {} the test.", event.amount < 0 ? "The commander" : commander(), unit)};
    case Happening::reroll: return {"note", fmt::format("The commander gave {} a second try.", unit)};
    case Happening::no_defensive_fire: return {"note", unit + " could not fire back."};
    case Happening::repulsed: return {"repulsed", fmt::format("{} recoiled from the pikes, without a blow.", unit)};
    case Happening::leader_lost: return {"note", fmt::format("The leader of {} fell.", unit)};
    case Happening::commander_lost: return {"note", commander() + " fell."};
    case Happening::undermined:
      return {"hero",
              fmt::format("{} lost all hold on the troops.", event.amount < 0 ? "The leader of " + unit : commander())};
    case Happening::stance:
      return {"stance", fmt::format("{} stood {}.", unit, word_for(static_cast<battle::Stance>(event.amount)))};
    case Happening::injured: return {"injured", fmt::format("{} took an injury ({} in all).", unit, event.amount)};
    default: return {"fate", unit + (event.amount != 0 ? " died." : " lay critical, and will die without care.")};
  }
}

std::string order_text(const Game& game, battle::Choice choice) {
  const battle::Decision& decision = game.battle().decision();
  const std::string unit = name_of(game, decision.unit);
  if (decision.question == battle::Question::step_in) {
    const std::string& commander = game.setup().commanders[game.battle().state.agenda.back().amount].name;
    return commander + (choice.act == Act::step_in ? " rode into the panic." : " stood aside.");
  }
  if (game.setup().kind == Kind::mass) {
    if (choice.act == Act::hold) return unit + " held.";
    return choice.act == Act::fall_back ? unit + " fell back." : "";
  }
  if (decision.question == battle::Question::stance || decision.question == battle::Question::deed) return "";
  std::string label = choice_label(game, choice);
  label[0] = static_cast<char>(std::tolower(static_cast<unsigned char>(label[0])));
  return fmt::format("{}: {}.", unit, label);
}

std::string scale_text(const battle::Setup& setup) {
  if (setup.scale.name == battle::Scale::Name::army) return "Army scale.";
  const char* name = setup.scale.name == battle::Scale::Name::warband ? "Warband scale" : "Scale";
  return fmt::format("{}: {} to a point of troop size.", name, with_commas(setup.scale.creatures_per_point));
}

}  // namespace

void narrate(Game& game, const battle::Event& event) {
  const std::string unit = name_of(game, event.unit);
  switch (event.what) {
    case Happening::loss: return narrate_strength(game, event, "loss", loss_text(game, event));
    case Happening::recoverable_loss:
      return narrate_strength(game, event, "loss", fmt::format("{} lost {} SP, recoverable", unit, event.amount));
    case Happening::recovers:
      return narrate_strength(game, event, "recover", fmt::format("{} regained {} SP", unit, event.amount));
    case Happening::raised: return narrate_strength(game, event, "recover", "The fallen of " + unit + " stood again");
    default: break;
  }
  const auto [type, text] = plain_telling(game, event);
  Json& told = game.report(type, text, event.unit);
  if (event.other != battle::nobody) told["target"] = name_of(game, event.other);
  if (type == "stance") told["stance"] = word_for(static_cast<battle::Stance>(event.amount));
  if (type == "move") told["zone"] = game.battle().field()[static_cast<battle::ZoneId>(event.amount)].name;
}

void narrate_opening(Game& game) {
  for (const battle::Goal& goal : game.setup().goals) game.report("goal", goal_text(game.setup(), goal) + ".");
  if (game.setup().kind != Kind::mass) return;
  game.report("note", scale_text(game.setup()));
  for (const battle::UnitId id : game.battle().unit_ids()) {
    if (!battle::mass::can_pass_a_test(game.battle(), id)) {
      game.report("note",
                  name_of(game, id) + " can never pass a morale test, unless a house rule lets a six always pass.", id);
    }
  }
}

void narrate_choice(Game& game, battle::Choice choice) {
  if (const std::string text = order_text(game, choice); !text.empty())
    game.report("order", text, game.battle().decision().unit);
}

void narrate_end(Game& game) { game.report("end", ending_text(game)); }

std::string decision_text(const Game& game) {
  const battle::Decision& decision = game.battle().decision();
  const std::string unit = name_of(game, decision.unit);
  const int amount = game.battle().state.agenda.back().amount;
  switch (decision.question) {
    case battle::Question::round:
      return game.free_play ? "Free play: declare any attack." : fmt::format("Round {} is next.", game.round + 1);
    case battle::Question::order: return fmt::format("Orders for {}?", unit);
    case battle::Question::failure: return fmt::format("{} failed the test. What follows?", unit);
    case battle::Question::share: return fmt::format("Who takes the return fire? {} SP to share.", amount);
    case battle::Question::step_in:
      return fmt::format("Does {} step into the panic?", game.setup().commanders[amount].name);
    case battle::Question::stance: return fmt::format("Stance for {}?", unit);
    case battle::Question::foe: return fmt::format("Whom does {} take on?", unit);
    default: return fmt::format("What does the deed do to {}?", unit);
  }
}

std::string choice_label(const Game& game, battle::Choice choice) {
  std::string target = name_of(game, choice.target);
  const std::string zone = choice.zone == battle::nowhere ? "" : zone_title(game.setup(), choice.zone);
  switch (choice.act) {
    case Act::begin_round: return fmt::format("Begin round {}", game.round + 1);
    case Act::advance: return "Advance on " + target;
    case Act::hold:
      if (target.empty()) return "Hold";
      return (battle::gap(game.battle(), game.battle().decision().unit, choice.target) == 0 ? "Fight "
                                                                                            : "Hold and shoot at ") +
             target;
    case Act::withdraw:
      return battle::step_away(game.battle(), game.battle().decision().unit) == battle::nowhere
                 ? "Withdraw from the field"
                 : "Withdraw";
    case Act::move: return on_open_ground(game) ? "Move up" : "Move to " + zone;
    case Act::attack: return "Attack " + target;
    case Act::joint_attack: return fmt::format("Attack {} with all who can", target);
    case Act::shoot: return "Shoot at " + target;
    case Act::harass: return fmt::format("Ride in, shoot at {} and ride back", target);
    case Act::fall_back: return "Fall back to " + zone;
    case Act::take_loss: return target;
    case Act::roll_stance: return "Roll for a stance";
    case Act::lose_strength: return "Lose 1 SP";
    case Act::fail_test: return "Fail a morale test";
    default: break;
  }
  return capitalised(word_for(choice.act));
}

std::string ending_text(const Game& game) {
  const std::vector<std::string> winners = winning_sides(game);
  const std::string when = game.round == 0 ? "" : fmt::format(" in round {}", game.round);
  const int goal = game.battle().state.goal_met;
  const std::string how = goal < 0 ? "" : ", by " + formats::describe_goal(game.setup().goals[goal], game.setup());
  if (!winners.empty()) return fmt::format("{} won{}{}.", join(winners, " and "), when, how);
  if (std::ranges::none_of(game.battle().state.units, &battle::UnitState::on_field)) return "A draw: nobody was left.";
  return fmt::format("A draw{}.", when);
}

std::string name_of(const Game& game, battle::UnitId id) {
  return id == battle::nobody ? "" : game.setup().units[id].name;
}

std::string zone_title(const battle::Setup& setup, battle::ZoneId zone) {
  return formats::destination_name({zone}, *setup.field);
}

std::string goal_text(const battle::Setup& setup, const battle::Goal& goal) {
  return fmt::format("{} can win by {}", setup.sides[goal.side].name, formats::describe_goal(goal, setup));
}

std::vector<std::string> winning_sides(const Game& game) {
  std::vector<std::string> winners;
  const auto add = [&](const battle::Side& side) {
    if (side.camp == game.battle().state.winner && std::ranges::count(winners, side.name) == 0)
      winners.push_back(side.name);
  };
  for (const battle::UnitId id : game.battle().unit_ids()) {
    if (game.battle()[id].on_field()) add(game.setup().sides[game.setup().units[id].side]);
  }
  std::ranges::for_each(game.setup().sides, add);
  return winners;
}

int track_of(const battle::Setup& setup, battle::UnitId id, int strength) {
  return odds::survivors(setup, id, {.strength = strength});
}

}  // namespace muster::app
