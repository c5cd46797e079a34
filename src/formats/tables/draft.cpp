#include "formats/tables/draft.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.h"
#include "dice/distribution.h"

namespace muster::formats::tables {
namespace {

using dice::Span;

constexpr std::array common_sides = {4, 6, 8, 10, 12, 20, 100};

// "d66" means two digits, so sixty-six even chances have to be spelled another way.
std::string even_dice(std::int64_t low, std::int64_t high) {
  const std::int64_t sides = high - low + 1;
  if (sides > dice::most_sides) {
    throw InputError(fmt::format("the rows run from {} to {}, further than any die", low, high),
                     fmt::format("Keep a table within {} numbers.", with_commas(dice::most_sides)));
  }
  const std::string die = sides == 66 ? "d11*6+1-d6" : fmt::format("d{}", sides);
  return low == 1 ? die : fmt::format("{}{:+}", die, low - 1);
}

// Dice read as digits: 11 to 66, 11 to 88, 111 to 666.
std::string digit_dice(const std::vector<DraftRow>& rows, const Range& all) {
  const std::int64_t sides = all.max / all.min;
  if ((all.min != 11 && all.min != 111) || all.max % all.min != 0 || sides < 3 || sides > 8) return {};
  const auto fits = [&](std::int64_t number) { return number % 10 >= 1 && number % 10 <= sides; };
  if (!std::ranges::all_of(rows, [&](const DraftRow& row) { return fits(row.range.min) && fits(row.range.max); })) {
    return {};
  }
  if (all.min == 111) return fmt::format("d{0}*100+d{0}*10+d{0}", sides);
  return sides == 6 ? "d66" : fmt::format("d{0}*10+d{0}", sides);
}

std::string dice_from_ranges(const Range& all) {
  if (all.or_less && all.or_more && all.min >= 2 && all.max >= 9 && all.max <= 12) return "2d6";
  const std::int64_t count = all.or_less ? std::min<std::int64_t>(all.min, 1) : all.min;
  for (const int sides : common_sides) {
    const bool reaches = all.or_more ? count * sides >= all.max : count * sides == all.max;
    if (reaches && count <= 10) return count == 1 ? fmt::format("d{}", sides) : fmt::format("{}d{}", count, sides);
  }
  return even_dice(count, all.max);
}

// The totals that the dice can give, as runs. Empty if they are not dice that a table can use.
std::vector<Span> totals_of(const std::string& text) {
  constexpr double most_work = 3e6;
  try {
    const dice::Expression expression = dice::parse(text);
    if (expression.pools.empty()) return {};
    const dice::Pool& pool = expression.pools[0];
    // Plain dice, with a number added or taken, are known without their odds.
    const std::size_t sign = std::min(text.size(), text.find_first_not_of("0123456789d"));
    const bool shifted = sign < text.size() && (text[sign] == '+' || text[sign] == '-');
    const auto added = shifted ? parse_integer(text.substr(sign)) : std::optional<std::int64_t>(0);
    if (pool.die.kind == dice::Die::Kind::plain && added && (shifted || sign == text.size()))
      return {{pool.count + *added, pool.count * pool.die.faces + *added}};
    auto odds = exact_distribution(expression, most_work);
    if (!odds) return {};
    std::vector<Span> runs;
    for (const dice::Outcome& outcome : odds->outcomes) {
      if (runs.empty() || runs.back().high + 1 != outcome.total) runs.push_back({outcome.total, 0});
      runs.back().high = outcome.total;
    }
    return runs;
  } catch (const InputError&) {
    return {};
  }
}

bool reaches(const std::vector<Span>& totals, const Range& range) {
  const auto run = std::ranges::lower_bound(totals, range.min, {}, &Span::high);
  return (run != totals.end() && run->low <= range.max) || (range.or_less && run != totals.begin());
}

std::string listed(const std::vector<Span>& spans) {
  constexpr std::size_t most_listed = 6;
  std::vector<std::string> pieces;
  for (std::size_t i = 0; i < std::min(spans.size(), most_listed); ++i) {
    pieces.push_back(range_text(spans[i].low, spans[i].high));
  }
  return join(pieces, ", ") +
         (spans.size() > most_listed ? fmt::format(" and {} more", spans.size() - most_listed) : "");
}

std::string stated_dice(const Draft& draft) {
  return draft.dice.empty() ? dice_named_in(draft.hint + "; " + draft.name) : draft.dice;
}

// A list under a heading like "2d6" or "d66" has one entry for each total.
void number_in_order(Draft& draft) {
  std::vector<Span> totals = totals_of(stated_dice(draft));
  std::int64_t count = 0;
  for (const Span& run : totals) count += run.high - run.low + 1;
  if (count != std::ssize(draft.rows)) totals = {{1, std::ssize(draft.rows)}};
  auto row = draft.rows.begin();
  for (const Span& run : totals) {
    for (std::int64_t total = run.low; total <= run.high; ++total) (row++)->range = {total, total};
  }
}

void drop_blank_rows(Draft& draft) {
  std::vector<Span> blank;
  std::erase_if(draft.rows, [&](const DraftRow& row) {
    if (!std::ranges::all_of(row.row.cells, &std::string::empty)) return false;
    if (draft.numbered) blank.push_back({row.range.min, row.range.max});
    return true;
  });
  if (!blank.empty()) draft.warnings.push_back("these rows are blank, and were left out: " + listed(blank));
}

Range extent_of(const std::vector<DraftRow>& rows) {
  const Range& top = std::ranges::max_element(rows, {}, [](const DraftRow& row) { return row.range.max; })->range;
  return {rows[0].range.min, top.max, rows[0].range.or_less, top.or_more};
}

std::string settle_dice(Draft& draft, const Range& all) {
  std::string digits = all.min > 0 ? digit_dice(draft.rows, all) : "";
  std::string inferred = digits.empty() ? dice_from_ranges(all) : digits;
  std::string stated = stated_dice(draft);
  const std::vector<Span> totals = totals_of(stated);
  const auto reached = [&](const DraftRow& row) { return reaches(totals, row.range); };
  if (std::ranges::none_of(draft.rows, reached)) {
    if (!draft.dice.empty())
      draft.warnings.push_back(fmt::format("\"{}\" cannot roll its rows; {} is used", stated, inferred));
    return inferred;
  }
  const Span reach{totals.front().low, totals.back().high};
  const bool one_die =
      totals.size() == 1 && reach.low == 1 && stated.find_first_not_of("0123456789d") == std::string::npos;
  if (one_die && !digits.empty() && reach.high == all.max) return digits;
  if (one_die && all.min == 0 && all.max == reach.high - 1 && !all.or_less && !all.or_more) return inferred;
  if (stated.ends_with("d66") && all.min == 1) return inferred;
  // A title may only happen to hold dice: "Loot for d4 goblins".
  const bool ends_agree = (all.or_less || all.min <= reach.low) && (all.or_more || all.max == reach.high);
  if (draft.dice.empty() && !ends_agree && all.min > 0) return inferred;
  if (one_die && all.min == 1 && all.max < reach.high && !all.or_more) {
    std::string smaller = even_dice(1, all.max);
    draft.warnings.push_back(
        fmt::format("its die is {}, but its rows end at {}; {} is used", stated, all.max, smaller));
    return smaller;
  }
  return stated;
}

void warn_of_misfits(Draft& draft, const std::string& dice, const std::vector<Span>& totals) {
  std::vector<Span> gaps;
  std::vector<Span> overlaps;
  std::vector<Span> unreached;
  const auto note_gap = [&](std::int64_t low, std::int64_t high) {
    for (auto run = std::ranges::lower_bound(totals, low, {}, &Span::high);
         low <= high && run != totals.end() && run->low <= high; ++run) {
      gaps.push_back({std::max(low, run->low), std::min(high, run->high)});
    }
  };
  std::int64_t covered = std::min(totals.front().low, draft.rows[0].range.min) - 1;
  for (const DraftRow& row : draft.rows) {
    const Range& range = row.range;
    note_gap(covered + 1, range.min - 1);
    if (range.min <= covered) overlaps.push_back({range.min, std::min(covered, range.max)});
    covered = std::max(covered, range.max);
    // Rows below 1 and open ends are there for modifiers.
    if (range.min > 0 && !range.or_more && !range.or_less && !reaches(totals, range)) {
      unreached.push_back({range.min, range.max});
    }
  }
  note_gap(covered + 1, totals.back().high);
  if (!gaps.empty())
    draft.warnings.push_back(fmt::format("there is a gap at {}; such a roll is made again", listed(gaps)));
  if (!overlaps.empty())
    draft.warnings.push_back(fmt::format("rows overlap at {}; they share the chance", listed(overlaps)));
  if (!unreached.empty())
    draft.warnings.push_back(fmt::format("{} needs a modifier to reach {}", dice, listed(unreached)));
}

}  // namespace

void append_wrapped(std::string& text, std::string_view more) {
  if (more.empty()) return;
  const bool mid_word = text.size() > 1 && text.ends_with('-') && text[text.size() - 2] != ' ';
  if (text.ends_with("\u00AD")) {
    text.resize(text.size() - 2);
  } else if (!text.empty() && !mid_word) {
    text += ' ';
  }
  text += more;
}

std::optional<std::int64_t> highest_total(const std::string& dice) {
  const std::vector<Span> totals = totals_of(dice);
  return totals.empty() ? std::nullopt : std::optional(totals.back().high);
}

oracle::Table finish(Draft& draft) {
  oracle::Table table{.name = draft.name};
  drop_blank_rows(draft);
  std::vector<DraftRow>& rows = draft.rows;
  if (rows.empty()) return table;
  if (!draft.numbered) number_in_order(draft);
  // On a d10 the 0 comes after the 9.
  if (rows.size() > 1 && rows.back().range.max == 0 && rows[rows.size() - 2].range.max == 9)
    rows.back().range = {10, 10};
  const auto start = [](const DraftRow& row) { return row.range.min; };
  if (!std::ranges::is_sorted(rows, {}, start)) std::ranges::stable_sort(rows, {}, start);

  table.dice = settle_dice(draft, extent_of(rows));
  const std::vector<Span> totals = totals_of(table.dice);
  for (DraftRow& row : rows) {
    if (row.range.or_less) row.range.min = std::min(row.range.min, totals.front().low);
    if (row.range.or_more) row.range.max = std::max(row.range.max, totals.back().high);
  }
  if (!std::ranges::is_sorted(rows, {}, start)) std::ranges::stable_sort(rows, {}, start);
  warn_of_misfits(draft, table.dice, totals);

  if (draft.columns.size() > 1) table.columns = draft.columns;
  table.rows.reserve(rows.size());
  for (DraftRow& row : rows) {
    row.row.min = row.range.min;
    row.row.max = row.range.max;
    table.rows.push_back(std::move(row.row));
  }
  return table;
}

}  // namespace muster::formats::tables
