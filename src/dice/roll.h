#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "dice/expression.h"
#include "dice/generator.h"

namespace muster::dice {

// Faces as a player types them: "3,5" or "3 5", with + and - for Fudge dice.
std::vector<std::int64_t> parse_faces(std::string_view text);

// Where faces come from: the player's own dice while they last, then the generator.
class Cup {
 public:
  explicit Cup(Generator generator, std::vector<std::int64_t> typed = {})
      : generator_(generator), typed_(std::move(typed)) {}

  // Throws InputError if the typed face is not on this die.
  std::int64_t throw_die(const Die& die);
  // For choices that are not dice.
  Generator& generator() { return generator_; }
  std::vector<std::int64_t> unused() const { return {typed_.begin() + used_, typed_.end()}; }

 private:
  Generator generator_;
  std::vector<std::int64_t> typed_;
  std::ptrdiff_t used_ = 0;
};

struct RolledDie {
  std::int64_t face = 0;
  std::int64_t value = 0;              // the face under min and max
  std::vector<std::int64_t> rerolled;  // the faces it showed before
  bool exploded = false;
  bool dropped = false;
};

struct RolledPool {
  std::vector<RolledDie> dice;  // as thrown, so those added by explosions come last
  std::int64_t total = 0;
};

struct Roll {
  std::int64_t total = 0;
  std::vector<RolledPool> pools;  // one for each of the expression's
};

Roll roll(const Expression& expression, Cup& cup);

// Just the total, for a rule that names its dice: roll_total("2d6", generator).
std::int64_t roll_total(std::string_view expression, Generator& generator);

}  // namespace muster::dice
