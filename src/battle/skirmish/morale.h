#pragma once

#include "battle/battle.h"

// Tests leave the verdict to whoever asks for them, so that two units can both fail and draw.
namespace muster::battle::skirmish {

// Each shaken unit tests to act this round.
extern const Procedure steadying;
// After blows: takes off the destroyed and tests those newly at half strength. For `unit`, or for all if nobody.
extern const Procedure reckoning;
// The same for `unit` after a pike line's strike, with the test that it brings whatever the losses.
extern const Procedure pike_shock;
extern const Procedure morale_test;

Task morale_task(UnitId id, Cause cause);

}  // namespace muster::battle::skirmish
