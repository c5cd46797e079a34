#include "battle/mass/strength.h"

#include <algorithm>

namespace muster::battle::mass {

Scale fitting_scale(const ScaleRules& rules, int largest_count) {
  const Scale army{Scale::Name::army, rules.army};
  if (largest_count == 0 || largest_count >= rules.army_from) return army;
  if (largest_count < rules.warband_below) return {Scale::Name::warband, rules.warband};
  for (const int creatures : rules.between) {
    if (largest_count / creatures <= rules.largest_size) return {Scale::Name::number, creatures};
  }
  return army;
}

int troop_size(const ScaleRules& rules, Scale scale, int count) {
  return std::max(1, (scale.name == Scale::Name::army ? rules.army_base : 0) + count / scale.creatures_per_point);
}

int roster_quality(const RosterRules& rules, const Unit& unit) {
  return unit.training + rules.quality_base + unit.armor.quality + (unit.type.mounted ? rules.mounted_quality : 0);
}

int roster_leadership(const RosterRules& rules, const Unit& unit) {
  return unit.captain.empty() ? rules.no_captain : rules.captain;
}

}  // namespace muster::battle::mass
