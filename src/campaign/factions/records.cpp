#include "campaign/factions/records.h"

#include "campaign/frame/records.h"

// An enumeration is saved as its word.
#define MUSTER_WORDS(Type, names)                                                                   \
  void to_json(Json& json, Type value) { json = (names)[static_cast<std::size_t>(value)]; }         \
  void from_json(const Json& json, Type& value) { /* NOLINT(bugprone-macro-parentheses) */          \
    const std::string_view word = json.get_ref<const std::string&>();                               \
    value = static_cast<Type>((std::ranges::find(names, word) - (names).begin()) % (names).size()); \
  }

namespace muster::world::factions {

MUSTER_WORDS(Rank, rank_names)
MUSTER_WORDS(Measure, measure_names)
MUSTER_WORDS(Act, act_names)
MUSTER_WORDS(Motive, motive_names)

MUSTER_RECORD(Asset, number, kind, place, hp)
MUSTER_RECORD(Base, place, hp, most_hp, holds)
MUSTER_RECORD(Goal, name, measure, target, place, progress, needed, experience, months, sworn)
MUSTER_RECORD(Faction, id, name, rank, ruler, colour, ratings, hp, treasure, experience, liege, relations, bases,
              assets, assets_raised, goal, removed)
MUSTER_RECORD(Band, place, target, assets)
MUSTER_RECORD(Action, act, bands, place, kind, hp)
MUSTER_RECORD(Proposal, action, motive, about, at)
MUSTER_RECORD(Clash, attacker, defender, place, assets)

}  // namespace muster::world::factions
