#include "battle/system.h"

#include "battle/ambush.h"
#include "battle/deeds.h"
#include "battle/duel/duel.h"
#include "battle/goals.h"
#include "battle/mass/mass.h"
#include "battle/rounds.h"
#include "battle/skirmish/skirmish.h"

namespace muster::battle {

const System& system_of(Kind kind) {
  switch (kind) {
    case Kind::mass: return mass::system;
    case Kind::skirmish: return skirmish::system;
    default: return duel::system;
  }
}

const Procedure* find_procedure(Kind kind, std::string_view name) {
  std::vector<const Procedure*> all = system_of(kind).procedures();
  all.insert(all.end(), {&roll_for_first, &new_round, &close_round, &judge_goals, &verdict, &spotting, &spot,
                         &chance_check, &infiltration, &deed, &deed_effect});
  for (const Procedure* procedure : all) {
    if (procedure->name == name) return procedure;
  }
  return nullptr;
}

}  // namespace muster::battle
