#include "commander/commander.h"

#include "battle/turns.h"
#include "commander/general.h"
#include "commander/prospects.h"
#include "commander/temperament.h"

namespace muster::commander {

Order command(const battle::Battle& battle, Temper temper, std::uint64_t seed, std::int64_t budget) {
  const int side = battle.decision().side;
  const battle::Battle view = battle::view_of(battle, side);
  if (forces_of(view, side).enemy == 0) return {view.standing_order(), "No enemy is in sight."};
  return temper == Temper::general ? search(view, seed, budget) : follow_temper(view, temper, seed);
}

}  // namespace muster::commander
