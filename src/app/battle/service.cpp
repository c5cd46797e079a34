#include "app/battle/service.h"

#include <algorithm>

#include "app/battle/action.h"
#include "app/battle/aside.h"
#include "app/battle/line.h"
#include "app/battle/narration.h"
#include "app/battle/odds_report.h"
#include "app/battle/overruling.h"
#include "app/battle/playing.h"
#include "app/battle/saved.h"
#include "app/battle/view.h"
#include "app/campaign/action.h"
#include "dice/generator.h"
#include "formats/battle/ruleset.h"
#include "formats/battle/scenario.h"
#include "store/campaign/campaign_file.h"
#include "store/campaign/database.h"

namespace muster::app {
namespace {

void appoint(Game& game, const Json& commanders) {
  if (!commanders.is_null() && !commanders.is_object()) throw InputError("commanders must be an object of sides");
  bool first_is_named = false;
  for (const auto& [side_name, word] : commanders.items()) {
    const std::vector<int> sides =
        hand_over_command(game, side_name, word.is_string() ? word.get<std::string>() : word.dump());
    first_is_named |= sides.front() == 0;
  }
  if (!first_is_named && std::ranges::count(game.controls, Control::player) == 0)
    game.controls.front() = Control::player;
}

void save_step(store::BattleBook& book, store::BattleRecord record, const Game& game) {
  record.summary = summary_of(game);
  book.append(std::move(record), {game.amended() ? game.scenario() : Json(), position_of(game), game.events});
}

void expect_revision(const store::BattleRecord& record, std::int64_t revision) {
  if (record.revision == revision) return;
  throw StaleError("the battle has moved on since this was shown", "Look again, then repeat the action.");
}

void step_through_history(store::BattleBook& book, store::BattleRecord record, int steps) {
  record.step += steps;
  if (record.step < 0) throw InputError("there is nothing to undo");
  if (record.step > book.last_step(record.id)) throw InputError("there is nothing to redo");
  record.summary = summary_of(load_battle(book, record.id, record.step));
  book.stand_at(record);
}

// Puts the rewound step in the place of the last, and then any ruling on the roll after it.
void overrule(const Context& context, store::BattleRecord record, Json action) {
  std::optional<Rewind> rewind;
  with_battle_book(context, false, [&](store::BattleBook& book) { rewind = rewind_to_roll(book, record, action); });
  const Json summary = summary_of(rewind->game);
  const bool rules_on_it = action["type"] != "overrule";
  action.erase("roll");
  if (rules_on_it) perform(rewind->game, action);
  with_battle_book(context, true, [&](store::BattleBook& book) {
    expect_revision(book.record(record.id), record.revision);
    --record.step;
    record.summary = summary;
    rewind->step ? book.append(record, *rewind->step) : book.stand_at(record);
    if (rules_on_it) save_step(book, book.record(record.id), rewind->game);
  });
}

void begin_aside(store::BattleBook& book, const store::BattleRecord& record, Game& game, const Json& action) {
  const Json scenario = scenario_aside(game, action);
  BattleOptions options{.seed = dice::Generator(game.seed, ++game.orders_given).next() >> 32U,
                        .asks_for_dice = game.asks_for_dice,
                        .parent = record.id};
  for (const Json& unit : scenario["unit"]) {
    const int side =
        formats::index_of_name(formats::names_of(game.setup().sides), unit["side"].get<std::string>(), "side");
    options.commanders[unit["side"].get<std::string>()] = control_words()[static_cast<int>(game.controls[side])];
  }
  game.aside["battle"] = start_battle(book, scenario, options);
}

bool still_exists(const store::BattleBook& book, const Json& id) {
  return std::ranges::any_of(book.list(), [&](const Json& battle) { return battle["id"] == id; });
}

void end_aside(const store::BattleBook& book, Game& game) {
  if (game.aside.is_null()) throw InputError("this battle is waiting on no other", "Start one with a duel or a zoom.");
  if (still_exists(book, game.aside["battle"])) take_back(game, load_battle(book, game.aside["battle"]));
  game.aside = Json();
  play_until_asked(game);
}

}  // namespace

void with_battle_book(const Context& context, bool writes, const std::function<void(store::BattleBook&)>& work) {
  if (!context.campaign && context.batch == nullptr) return store::with_home_battles(context.home, writes, work);
  with_campaign_file(context, writes, [&](store::CampaignFile& file) {
    store::BattleBook book(file.database().connection());
    work(book);
  });
}

Game new_game(const formats::Document& scenario, const BattleOptions& options, std::vector<std::string>* warnings) {
  Game game(formats::self_contained(scenario, formats::read_scenario(scenario, warnings)));
  game.seed = options.seed;
  game.asks_for_dice = options.asks_for_dice;
  game.free_play = options.free_play;
  game.typed_faces = options.typed_faces;
  game.parent = options.parent;
  appoint(game, options.commanders);
  narrate_opening(game);
  game.settle();
  return game;
}

std::int64_t start_battle(store::BattleBook& book, const Json& scenario, const BattleOptions& options) {
  Game game = new_game(formats::document_of(scenario), options);
  play_until_asked(game);
  return book.add(options.origin, summary_of(game), {game.scenario(), position_of(game), game.events});
}

Game load_battle(const store::BattleBook& book, std::int64_t id, std::optional<std::int64_t> step) {
  const store::BattleRecord record = book.record(id);
  store::BattleStep saved = book.step(id, step.value_or(record.step));
  return game_at(std::move(saved.scenario), saved.position);
}

Json battle_view(const store::BattleBook& book, std::int64_t id, std::int64_t since) {
  const store::BattleRecord record = book.record(id);
  Json view = view_of(load_battle(book, id));
  view["id"] = id;
  view["revision"] = record.revision;
  view["step"] = record.step;
  view["can_undo"] = record.step > 0;
  view["can_redo"] = record.step < book.last_step(id);
  view["events"] = book.events(id, since, record.step);
  if (view.contains("aside")) {
    const Json& aside = view["aside"]["battle"];
    const bool exists = still_exists(book, aside);
    view["aside"]["exists"] = exists;
    view["aside"]["finished"] = exists && book.record(aside).summary["finished"] == true;
  }
  return view;
}

std::int64_t act_on_battle(const Context& context, std::int64_t id, Json action, std::optional<std::int64_t> revision) {
  if (!action.is_object() || !action["type"].is_string()) throw InputError("an action is an object with a type");
  // A general may think for a while, so the rules run between a read and a write, and hold no lock.
  store::BattleRecord record;
  std::optional<Game> game;
  with_battle_book(context, false, [&](store::BattleBook& book) {
    record = book.record(id);
    game.emplace(load_battle(book, id));
  });
  if (revision) expect_revision(record, *revision);
  if (action["type"] == "line")
    action = action_from_line(*game, action["text"].is_string() ? action["text"].get<std::string>() : "");

  const std::string type = action["type"];
  const bool in_history = type == "undo" || type == "redo";
  const bool opens_aside = type == "duel" || type == "zoom";
  if (!game->aside.is_null() && !in_history && type != "take_back") {
    throw InputError("this battle is waiting on a " + game->aside["kind"].get<std::string>(),
                     "Play that out, or take it back unfinished.");
  }
  if (looks_back(*game, action)) {
    overrule(context, record, action);
    return record.step - 1;
  }
  game->last_action = Json();
  if (!in_history && !opens_aside && type != "take_back") perform(*game, action);
  with_battle_book(context, true, [&](store::BattleBook& book) {
    expect_revision(book.record(id), record.revision);
    if (in_history) return step_through_history(book, record, type == "undo" ? -1 : 1);
    if (opens_aside) begin_aside(book, record, *game, action);
    if (type == "take_back") end_aside(book, *game);
    save_step(book, record, *game);
  });
  return record.step;
}

Json quick_odds(const Json& scenario, std::uint64_t seed) {
  const battle::Setup setup = formats::read_scenario(scenario);
  const battle::Battle battle(setup);
  Json odds = odds_json(battle, odds::best_odds(battle, odds::Effort::glance, seed, 0));
  odds["seed"] = seed;
  return odds;
}

}  // namespace muster::app
