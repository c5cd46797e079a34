#include "oracle/roller.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <utility>

#include "base/text.h"

namespace muster::oracle {
namespace {

constexpr std::size_t deepest_reference = 50;
constexpr std::size_t shortest_varied_table = 10;
// For one result, in dice thrown, rows searched and letters written.
constexpr double most_work = 5e6;
constexpr double work_of_a_draw = 1000;

bool in_word(char letter) { return std::isalnum(static_cast<unsigned char>(letter)) != 0; }

std::size_t after_digits(std::string_view text, std::size_t from) {
  return std::min(text.size(), text.find_first_not_of("0123456789", from));
}

// How much of the text is dice as prose writes them: d6, 2d6+1, 3d6 x 10. 0 if it does not start with any.
std::size_t length_of_dice(std::string_view text) {
  const std::size_t letter = after_digits(text, 0);
  if (letter == text.size() || (text[letter] != 'd' && text[letter] != 'D')) return 0;
  std::size_t end = after_digits(text, letter + 1);
  if (end == letter + 1) return 0;
  for (const std::string_view sign : {"+", "-", "x", "*", "×", " + ", " x ", " * ", " × "}) {
    if (!text.substr(end).starts_with(sign)) continue;
    const std::size_t operand = end + sign.size();
    const std::size_t more = length_of_dice(text.substr(operand, 40));
    const std::size_t stop = more > 0 ? operand + more : after_digits(text, operand);
    const bool thousands = text.substr(stop).starts_with(",0");
    if (stop > operand && !thousands && (stop == text.size() || !in_word(text[stop]))) return stop;
  }
  return end == text.size() || !in_word(text[end]) ? end : 0;
}

// The row that a total falls to when none holds it: the next one the way that the modifier pushed, or an end.
const Row& nearest_row(const Table& table, std::int64_t total, bool upwards) {
  const auto above = std::ranges::upper_bound(table.rows, total, {}, &Row::min);
  if (above == table.rows.begin() || (upwards && above != table.rows.end())) return *above;
  return *std::ranges::max_element(table.rows.begin(), above, {}, &Row::max);
}

}  // namespace

std::string Draw::rolled() const {
  std::string shown = fmt::format("{}: {}", dice, fmt::join(rolls, ", "));
  if (rolls.size() > 1 || total == rolls[0]) return shown;
  return fmt::format("{} {} {} = {}", shown, total > rolls[0] ? "+" : "-", std::abs(total - rolls[0]), total);
}

const Table& Roller::table(std::string_view built_in) {
  const Table* found = tables_.find(built_in, built_in_collection);
  if (found == nullptr) throw InputError(fmt::format("there is no table \"{}\"", built_in), "See: muster tables");
  return *found;
}

Draw Roller::draw(std::string_view built_in, const DrawOptions& options) { return draw(table(built_in), options); }

Draw Roller::draw(const Table& table, const DrawOptions& options) {
  enter(table);
  Draw drawn{.table = table.name, .dice = table.dice};
  const Row& row = choose_row(table, options, drawn);
  if (table.rows.size() >= shortest_varied_table) rows_drawn_.push_back(&row);
  std::vector<std::string> parts;
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    if (options.column && column != *options.column) continue;
    const std::string& cell = drawn.cells.emplace_back(expand(row.cells[column], table));
    const bool headed = !options.column && column < table.columns.size() && !table.columns[column].empty();
    if (!cell.empty()) parts.push_back(headed ? table.columns[column] + ": " + cell : cell);
  }
  drawn.text = join(parts, "; ");
  for (const std::string& name : row.then) {
    drawn.text += (&name == row.then.data() ? " → " : "; ") + fill("{" + name + "}", name, table);
  }
  drawn.note = expand(row.note, table);
  path_.pop_back();
  return drawn;
}

void Roller::enter(const Table& table) {
  if (path_.empty()) work_ = 0;
  path_.push_back(&table);
  spend(path_.size() > deepest_reference ? most_work + 1 : work_of_a_draw);
}

void Roller::spend(double work) {
  work_ += work;
  if (work_ <= most_work) return;
  const std::vector<const Table*> path = std::exchange(path_, {});
  std::vector<std::string> names;
  for (auto step = path.begin(); step != path.end(); ++step) {
    names.push_back((*step)->name);
    if (std::find(path.begin(), step, *step) == step) continue;
    throw InputError("these tables go round in a loop: " + join(names, " → "),
                     "Give them more rows that lead to no other table.");
  }
  throw InputError(fmt::format("one roll on \"{}\" leads to too many others", names[0]), "Make its rows simpler.");
}

const Row& Roller::choose_row(const Table& table, const DrawOptions& options, Draw& draw) {
  constexpr int most_tries = 40;
  const dice::Expression expression = dice::parse(table.dice);
  const std::size_t column = options.column.value_or(0);
  const auto filled = [&](const Row& row) {
    return !options.column || (column < row.cells.size() && !row.cells[column].empty());
  };
  for (int tries = 0; tries < most_tries; ++tries) {
    draw.rolls.clear();
    for (int i = 0; i <= std::abs(options.advantage); ++i) {
      spend(expression.mean_throws + static_cast<double>(table.rows.size()) / 100);
      draw.rolls.push_back(roll(expression, cup_).total);
    }
    draw.total =
        options.modifier + (options.advantage < 0 ? std::ranges::min(draw.rolls) : std::ranges::max(draw.rolls));
    std::vector<const Row*> holding;
    for (const Row& row : table.rows) {
      if (row.min <= draw.total && draw.total <= row.max && filled(row)) holding.push_back(&row);
    }
    // Rows that overlap share the number between them, so that each can come up.
    if (!holding.empty()) return *holding[holding.size() == 1 ? 0 : cup_.generator().below(holding.size())];
    // An unmodified roll into a gap is made again, which keeps the rows' chances in proportion.
    const Row& nearest = nearest_row(table, draw.total, options.modifier > 0);
    if ((options.modifier != 0 || tries == most_tries - 1) && filled(nearest)) return nearest;
  }
  const auto first = std::ranges::find_if(table.rows, filled);
  const Row& row = first == table.rows.end() ? table.rows[0] : *first;
  draw.rolls = {draw.total = row.min};
  return row;
}

std::string Roller::expand(std::string_view text, const Table& within) {
  spend(static_cast<double>(text.size()));
  std::string written;
  std::size_t done = 0;
  for (const Slot& slot : find_slots(text)) {
    written += with_dice_rolled(text.substr(done, slot.start - done));
    written += fill(text.substr(slot.start, slot.end - slot.start), slot.inside, within);
    done = slot.end;
  }
  return written + with_dice_rolled(text.substr(done));
}

std::string Roller::fill(std::string_view typed, std::string_view inside, const Table& within) {
  const bool braced = typed.starts_with('{');
  if (braced && inside.find('|') != std::string_view::npos) {
    const std::vector<std::string_view> choices = split(inside, '|');
    return with_dice_rolled(trim(choices[cup_.generator().below(choices.size())]));
  }
  if (dice::is_notation(inside) && !parse_integer(inside)) {
    const auto total = total_of(inside);
    return total ? std::to_string(*total) : std::string(typed);
  }
  spend(work_of_a_draw / 10);
  if (const Table* table = tables_.find(inside, within.collection)) return draw(*table).text;
  // [[A name]] that is no table may be a link to a page.
  const std::string warning = fmt::format("{} names a table \"{}\", and there is none", within.name, inside);
  if (braced && std::ranges::find(warnings_, warning) == warnings_.end()) warnings_.push_back(warning);
  return std::string(typed);
}

std::optional<std::int64_t> Roller::total_of(std::string_view dice) {
  dice::Expression expression;
  try {
    expression = dice::parse(dice);
  } catch (const InputError& error) {
    warnings_.push_back(fmt::format("{} was not rolled: {}", dice, error.what()));
    return std::nullopt;
  }
  spend(expression.mean_throws);
  return roll(expression, cup_).total;
}

// Bare dice may be meant for later, as a weapon's damage is, so they stay beside their total.
std::string Roller::with_dice_rolled(std::string_view text) {
  std::string written;
  for (std::size_t i = 0; i < text.size();) {
    const std::size_t length = i > 0 && in_word(text[i - 1]) ? 0 : length_of_dice(text.substr(i));
    const std::string_view piece = text.substr(i, std::max<std::size_t>(length, 1));
    const auto total = length > 0 ? total_of(piece) : std::nullopt;
    written += total ? fmt::format("{} ({})", *total, piece) : std::string(piece);
    i += piece.size();
  }
  return written;
}

}  // namespace muster::oracle
