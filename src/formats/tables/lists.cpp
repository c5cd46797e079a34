#include "formats/tables/lists.h"

#include <algorithm>
#include <cctype>

#include "base/text.h"
#include "formats/tables/grid.h"
#include "formats/tables/telling.h"

namespace muster::formats::tables {
namespace {

std::string_view take_prefix(std::string_view& text, std::initializer_list<std::string_view> prefixes) {
  for (const std::string_view prefix : prefixes) {
    if (!text.starts_with(prefix)) continue;
    text.remove_prefix(prefix.size());
    return prefix;
  }
  return {};
}

bool take_bullet(std::string_view& text) { return !take_prefix(text, {"- ", "* ", "+ ", "•", "◦", "▪", "– "}).empty(); }

// A line that starts with a number, which may or may not be that of a row.
struct Lead {
  Range range;
  std::string_view number;
  std::string_view mark;  // what parts the number from the text
  std::string_view text;
};

std::optional<Lead> lead_of(std::string_view line, bool dash_is_mark) {
  take_bullet(line);
  take_prefix(line, {"(", "["});
  line = trim(line);
  std::string_view head = dash_is_mark ? line.substr(0, std::min(line.find(" - "), line.find(" – "))) : line;
  const std::size_t head_size = head.size();
  const auto range = take_range(head);
  if (!range) return std::nullopt;
  Lead lead{*range, line.substr(0, head_size - head.size())};
  std::string_view rest = line.substr(lead.number.size());
  const bool bold = line.starts_with("**");
  if (bold) take_prefix(rest, {"**"});
  const std::size_t glued = rest.size();
  lead.mark = take_prefix(rest, {".", ")", "]", ":", " - ", " – ", " — ", "—", " = ", " : "});
  if (bold && !lead.mark.empty()) take_prefix(rest, {"**"});
  lead.text = trim(rest);
  const bool decimal = lead.mark == "." && !rest.empty() && std::isdigit(static_cast<unsigned char>(rest[0])) != 0;
  if (decimal || (lead.text.size() == glued && glued > 0 && !rest.starts_with("\u00A0"))) return std::nullopt;
  return lead;
}

// "1 - 3 wolves" is row 1 in a list whose other rows read like "2 - A bear".
std::vector<std::optional<Lead>> leads_of(std::span<const Line> lines) {
  std::vector<std::optional<Lead>> leads;
  leads.reserve(lines.size());
  for (const Line& line : lines) leads.push_back(lead_of(line.text, false));
  const auto dashed = [](const auto& lead) { return lead && (lead->mark == " - " || lead->mark == " – "); };
  if (std::ranges::none_of(leads, dashed)) return leads;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (leads[i] && leads[i]->mark.empty()) leads[i] = lead_of(lines[i].text, true);
  }
  return leads;
}

// A wrapped line may happen to start with a number. The rows round it tell.
bool opens_row(std::span<const std::optional<Lead>> leads, const Lead* last) {
  constexpr std::size_t lines_ahead = 8;
  const Lead& lead = *leads[0];
  const auto ahead = leads.subspan(1, std::min(lines_ahead, leads.size() - 1));
  const auto next = std::ranges::find_if(ahead, &std::optional<Lead>::has_value);
  const bool is_followed =
      std::ranges::any_of(ahead, [&](const auto& later) { return later && later->range.follows(lead.range); });
  if (last == nullptr)
    return is_followed || !lead.mark.empty() || (next != ahead.end() && (*next)->range.min > lead.range.min);
  if (!last->mark.empty() && lead.mark.empty() && starts_lower(lead.text)) return false;
  const bool rival = next != ahead.end() && (*next)->range.follows(last->range);
  if (lead.range.follows(last->range)) return !rival || !starts_lower(lead.text) || starts_lower((*next)->text);
  if (lead.text.empty()) return is_followed;
  if (rival && lead.range.min > (*next)->range.max) return false;
  if (!lead.mark.empty() && lead.mark == last->mark) return true;
  return !rival && (is_followed || !starts_lower(lead.text) || starts_lower(last->text));
}

// Two halves pasted from a page lose their columns: "1 Wolves 4 Bears".
void part_halves(std::vector<CsvRow>& rows) {
  const auto is_row = [](const CsvRow& row) { return row.cells.size() > 1; };
  const auto first = std::ranges::find_if(rows, is_row);
  if (rows.end() - first < 3 || !std::all_of(first, rows.end(), is_row)) return;
  Range last = *range_in(rows.back().cells[0]);
  std::vector<std::vector<std::string>> parted;
  for (auto row = first; row != rows.end(); ++row) {
    const std::string_view text = row->cells[1];
    const std::size_t before = parted.size();
    for (std::size_t gap = text.find(' '); gap != std::string_view::npos; gap = text.find(' ', gap + 1)) {
      const auto lead = lead_of(text.substr(gap + 1), false);
      if (!lead || lead->text.empty() || !lead->range.follows(last)) continue;
      parted.push_back(
          {row->cells[0], std::string(text.substr(0, gap)), std::string(lead->number), std::string(lead->text)});
      last = lead->range;
      break;
    }
    if (parted.size() == before && row + 1 != rows.end()) return;
  }
  for (std::size_t i = 0; i < parted.size(); ++i) first[i].cells = std::move(parted[i]);
}

// No number follows the last row to show where it ends. A line goes on with it only if the one before ran out of room.
std::size_t end_of_last_row(std::span<const Line> lines, std::size_t first, std::size_t last) {
  std::size_t widest = 0;
  for (const Line& line : lines.subspan(first, last - first + 1)) widest = std::max(widest, line.text.size());
  std::size_t end = last + 1;
  for (; end < lines.size(); ++end) {
    const std::string_view text = lines[end].text;
    const std::size_t filled = lines[end - 1].text.size() + text.substr(0, text.find(' ')).size();
    if (!starts_lower(text) && 3 * filled < 2 * std::max(widest, text.size())) break;
  }
  return end;
}

}  // namespace

std::vector<Draft> numbered_list(std::span<const Line> lines, const std::string& title) {
  const std::vector<std::optional<Lead>> leads = leads_of(lines);
  Grid grid{.title = title};
  const Lead* last = nullptr;
  int rows = 0;
  int following = 0;
  int rising = 0;
  int marked = 0;
  int repeats = 0;
  std::size_t first_row = 0;
  std::size_t last_row = 0;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (!leads[i] || !opens_row(std::span(leads).subspan(i), last)) {
      grid.rows.push_back({lines[i].number, {std::string(lines[i].text)}});
      continue;
    }
    const Lead& lead = *leads[i];
    if (rows++ == 0) first_row = i;
    following += last != nullptr && lead.range.follows(last->range) ? 1 : 0;
    rising += last != nullptr && lead.range.min > last->range.max ? 1 : 0;
    repeats += last != nullptr && lead.number == last->number ? 1 : 0;
    marked += !lead.mark.empty() || lead.range.min != lead.range.max ? 1 : 0;
    grid.rows.push_back({lines[i].number, {std::string(lead.number), std::string(lead.text)}});
    // A number alone on its line has its text on the next.
    if (lead.text.empty() && i + 1 < lines.size() && !(leads[i + 1] && leads[i + 1]->range.follows(lead.range))) {
      grid.rows.back() = {lines[i + 1].number, {std::string(lead.number), std::string(lines[i + 1].text)}};
      ++i;
    }
    last = &lead;
    last_row = i;
  }
  const bool mostly_rows = 10 * rows >= std::ssize(lines) || marked == rows;
  const bool in_order = 2 * following >= rows || marked == rows || (rising == rows - 1 && following + marked > 0);
  if (rows < 2 || !mostly_rows || !in_order) return {};
  if (const std::size_t end = end_of_last_row(lines, first_row, last_row); end < lines.size())
    grid.last_line = lines[end - 1].number;
  // Markdown lets every item be numbered 1.
  if (int number = 0; repeats == rows - 1) {
    for (CsvRow& row : grid.rows) {
      if (row.cells.size() > 1) row.cells[0] = std::to_string(++number);
    }
  }
  part_halves(grid.rows);
  grid.rolls = 0;
  return drafts_in(std::move(grid));
}

std::vector<Draft> bulleted_list(std::span<const Line> lines, const std::string& title) {
  std::vector<Draft> drafts;
  const Line* heading = nullptr;
  int last_line = 0;
  for (const Line& line : lines) {
    std::string_view text = line.text;
    if (take_bullet(text)) {
      if (drafts.empty() || heading != nullptr) {
        const std::string above(heading != nullptr ? heading->text : "");
        drafts.push_back({.name = drafts.empty() && !title.empty() ? title : above, .hint = above, .numbered = false});
      }
      heading = nullptr;
      drafts.back().rows.push_back({.row = {.cells = {std::string(trim(text))}}, .line = line.number});
    } else if (!drafts.empty() && heading == nullptr && line.number == last_line + 1 && !text.ends_with(':')) {
      append_wrapped(drafts.back().rows.back().row.cells[0], text);
    } else {
      heading = &line;
    }
    last_line = line.number;
  }
  // One bullet is a list only with a heading to itself.
  const auto several = [](const Draft& draft) { return draft.rows.size() > 1; };
  if (std::ranges::none_of(drafts, several) && (title.empty() || lines.size() > 1)) return {};
  return drafts;
}

std::vector<Draft> plain_list(std::span<const Line> lines, const std::string& title) {
  Draft draft{.name = title, .numbered = false};
  if (lines.size() > 2) {
    const std::string_view top = lines[0].text;
    const bool stands_apart = lines[1].number > lines[0].number + 1 && lines[2].number == lines[1].number + 1;
    const std::string dice = dice_named_in(top);
    const bool counts_rows = !dice.empty() && dice.substr(dice.find('d') + 1) == std::to_string(lines.size() - 1);
    if (stands_apart || top.ends_with(':') || counts_rows || dice.size() == top.size()) {
      draft.hint = top;
      if (title.empty() && dice.size() != top.size()) draft.name = top;
      lines = lines.subspan(1);
    }
  }
  const bool capitals = !lines.empty() && !starts_lower(lines[0].text);
  for (const Line& line : lines) {
    const Line* before = &line == lines.data() ? nullptr : &line - 1;
    if (before != nullptr && capitals && starts_lower(line.text) && before->number + 1 == line.number &&
        before->text.size() >= shortest_wrapped && !ends_sentence(before->text)) {
      append_wrapped(draft.rows.back().row.cells[0], line.text);
    } else {
      draft.rows.push_back({.row = {.cells = {std::string(line.text)}}, .line = line.number});
    }
  }
  std::vector<Draft> drafts;
  if (!reads_as_prose(draft) && !is_paragraphs(lines) && !is_code(lines)) drafts.push_back(std::move(draft));
  return drafts;
}

}  // namespace muster::formats::tables
