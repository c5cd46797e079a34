#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

// Every number that the battle rules use. data/rules.toml explains each and gives its default.
namespace muster::battle {

struct Weapon {
  std::string name;
  int reach = 0;
  bool before_mounted = false;
  bool missile = false;
  int standing_shots = 1;
  int untrained_penalty = 0;
  int injury = 0;
};

struct Armor {
  std::string name;
  int save = 0;
  int duel_protection = 0;
  int quality = 0;
};

struct TroopType {
  std::string name;
  std::vector<std::string> weapons;
  std::vector<std::string> forbidden_armor;
  int moves = 1;
  int hits = 1;
  int charge_dice = 1;
  bool mounted = false;
  bool pike_line = false;
};

// A word and the number it stands for, such as "veteran" and 4.
struct Grade {
  std::string name;
  int value = 0;
};

struct CombatTable {
  static constexpr int columns = 6;
  struct Row {
    int highest_strength = 0;
    std::array<int, columns> losses{};
  };
  std::vector<Row> rows;

  int row_of(int strength) const;
  int loss(int strength, int column) const;
};

enum class Band { green, yellow, red, grey };

struct Share {
  int numerator = 0;
  int denominator = 1;

  // The least whole number above this share of `whole`.
  int least_above(int whole) const { return static_cast<int>(1LL * whole * numerator / denominator) + 1; }
};

struct MassRules {
  int morale_trigger = 0;
  int morale_target = 0;
  bool morale_from_strength = false;
  bool morale_tie_passes = false;
  bool six_always_passes = false;
  int panic_penalty = 0;
  int fall_back_cost = 0;
  bool buffer = false;
  bool command_rerolls = false;
  bool command_ignores_first = false;
  bool command_steadies = false;
  int command_range = 0;
  int out_of_command_penalty = 0;
  int rivalry_penalty = 0;
  std::vector<int> step_in;
  int inspire_bonus = 0;
  int warband_routs_at = 0;
  int tiny_up_to = 0;
  int tiny_bonus = 0;
  int foot_move = 0;
  int mounted_move = 0;
  int missile_range = 0;
  CombatTable table;
  std::array<int, 4> band_morale_penalty{};
  std::array<int, 4> band_combat_penalty{};
  std::vector<int> thresholds;
  int threshold_morale_penalty = 0;
  int threshold_combat_penalty = 0;

  int thresholds_above(int strength) const {
    int above = 0;
    for (const int threshold : thresholds) above += strength < threshold ? 1 : 0;
    return above;
  }
};

struct ScaleRules {
  int warband = 0;
  int army = 0;
  int army_base = 0;
  int warband_below = 0;
  int army_from = 0;
  std::vector<int> between;
  int largest_size = 0;
};

struct RosterRules {
  int quality_base = 0;
  int mounted_quality = 0;
  int captain = 0;
  int no_captain = 0;
  int hungry_training = 0;
};

struct SkirmishRules {
  bool simultaneous = false;
  bool natural_one_misses = false;
  bool attacker_rolls_injuries = false;
  int shield_bonus = 0;
  int melee_hits_on = 0;
  int ranged_hits_on = 0;
  int training_bonus = 0;
  int reach_bonus = 0;
  int charge_bonus = 0;
  int fortified_penalty = 0;
  int marksman_training = 0;
  int marksman_bonus = 0;
  int cover_penalty = 0;
  int normal_range = 0;
  int extreme_range = 0;
  int extreme_range_penalty = 0;
  int pike_line_dice = 0;
  int pike_bonus_against_foot = 0;
  int pike_bonus_against_mounted = 0;
  int test_at_percent = 0;
  int open_ground_depth = 0;
};

struct DuelRules {
  int die = 0;
  int stance_bonus = 0;
  int stance_injury = 0;
  int training_bonus = 0;
  int reach_bonus = 0;
  int outnumbered_penalty = 0;
  int decisive_gap = 0;
  int injury_penalty = 0;
  int down_on = 0;
  int dead_on = 0;
  int shot_on = 0;
  int marksman_bonus = 0;
  bool initiative_by_person = false;
};

struct Ruleset {
  bool morale = false;
  int spot_on = 0;
  int flank_bonus = 0;
  int deed_on = 0;
  int banner_bonus = 0;
  int raised_sp = 0;
  int raised_fighters = 0;
  Share green_above;
  Share yellow_above;
  MassRules mass;
  ScaleRules scales;
  RosterRules roster;
  SkirmishRules skirmish;
  DuelRules duel;

  // Grades rise; armors go from the weakest to the strongest.
  std::vector<Grade> leadership;
  std::vector<Grade> quality;
  std::vector<Grade> traits;
  std::vector<Grade> training;
  std::vector<Armor> armors;
  std::vector<Weapon> weapons;
  std::vector<TroopType> types;
  std::map<std::string, std::string> defaults;
  std::map<std::string, std::string> aliases;

  Band band(int strength, int start) const;
};

}  // namespace muster::battle
