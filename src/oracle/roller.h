#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "dice/roll.h"
#include "oracle/table.h"

namespace muster::oracle {

struct DrawOptions {
  std::int64_t modifier = 0;
  int advantage = 0;                  // extra rolls, of which the highest counts; if negative, the lowest
  std::optional<std::size_t> column;  // only this result column
};

struct Draw {
  std::string table;
  std::string dice;
  std::vector<std::int64_t> rolls;  // more than one with advantage
  std::int64_t total = 0;           // with the modifier
  std::vector<std::string> cells;   // with their dice and tables rolled
  std::string text;
  std::string note;

  // "d6: 2, 5" or "2d6: 7 + 1 = 8".
  std::string rolled() const;
};

// Rolls on tables, and on the tables that their rows name.
class Roller {
 public:
  Roller(Tables& tables, dice::Cup& cup) : tables_(tables), cup_(cup) {}

  // Throws InputError if tables lead to each other without end.
  Draw draw(const Table& table, const DrawOptions& options = {});
  // On a built-in table, or on the player's own version of it.
  Draw draw(std::string_view built_in, const DrawOptions& options = {});
  std::string text(std::string_view built_in) { return draw(built_in).text; }
  const Table& table(std::string_view built_in);

  dice::Cup& cup() { return cup_; }
  const std::vector<std::string>& warnings() const { return warnings_; }
  // The rows drawn so far from tables long enough that a repeat is noticed.
  const std::vector<const Row*>& rows_drawn() const { return rows_drawn_; }

 private:
  const Row& choose_row(const Table& table, const DrawOptions& options, Draw& draw);
  std::string expand(std::string_view text, const Table& within);
  std::string fill(std::string_view typed, std::string_view inside, const Table& within);
  std::string with_dice_rolled(std::string_view text);
  std::optional<std::int64_t> total_of(std::string_view dice);
  void enter(const Table& table);
  void spend(double work);

  Tables& tables_;
  dice::Cup& cup_;
  std::vector<const Table*> path_;
  double work_ = 0;
  std::vector<std::string> warnings_;
  std::vector<const Row*> rows_drawn_;
};

}  // namespace muster::oracle
