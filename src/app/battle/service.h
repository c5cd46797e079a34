#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "app/battle/game.h"
#include "app/command.h"
#include "formats/document.h"
#include "store/battle/book.h"

// Saved battles: starting, showing and acting on them.
namespace muster::app {

// In one transaction on the campaign's battles if the context has one, or else on those of the home folder.
void with_battle_book(const Context& context, bool writes, const std::function<void(store::BattleBook&)>& work);

struct BattleOptions {
  std::uint64_t seed = 0;
  bool asks_for_dice = true;
  bool free_play = false;
  Json commanders;  // {side: word}. The first side is the player's unless some side is named for the player.
  std::vector<std::int64_t> typed_faces;
  std::string origin;
  Json parent;
};

// At its opening, before any step. Throws InputError, with lines if the document has them.
Game new_game(const formats::Document& scenario, const BattleOptions& options,
              std::vector<std::string>* warnings = nullptr);

std::int64_t start_battle(store::BattleBook& book, const Json& scenario, const BattleOptions& options);
Game load_battle(const store::BattleBook& book, std::int64_t id, std::optional<std::int64_t> step = {});

// With the events of the steps after `since`.
Json battle_view(const store::BattleBook& book, std::int64_t id, std::int64_t since = -1);

// One action, as one step. Throws StaleError if `revision` is given and is not the battle's.
// Returns the last step that it left as it was, which is an earlier one if a roll was overruled.
std::int64_t act_on_battle(const Context& context, std::int64_t id, Json action,
                           std::optional<std::int64_t> revision = {});

// The odds that a builder shows while the player types.
Json quick_odds(const Json& scenario, std::uint64_t seed);

}  // namespace muster::app
