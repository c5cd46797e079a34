#include "formats/tables/json_tables.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <sstream>

#include "base/json.h"
#include "base/text.h"
#include "formats/json_reader.h"
#include "formats/tables/markup.h"

namespace muster::formats::tables {
namespace {

const Json& member(const Json& object, const char* key) {
  static const Json none;
  const auto found = object.find(key);
  return found == object.end() ? none : *found;
}

std::string text_at(const Json& object, const char* key) {
  const Json& value = member(object, key);
  if (value.is_string()) return value.get<std::string>();
  return value.is_number() ? value.dump() : "";
}

std::optional<std::int64_t> whole_number(const Json& value) {
  constexpr double largest = 1e9;
  if (value.is_string()) return whole_number(parse_number(value.get<std::string>()).value_or(largest));
  if (!value.is_number() || std::abs(value.get<double>()) >= largest) return std::nullopt;
  return value.get<std::int64_t>();
}

std::optional<Range> range_between(const Json& low, const Json& high) {
  const auto min = whole_number(low);
  const auto max = whole_number(high);
  if (!min || !max) return std::nullopt;
  return Range{std::min(*min, *max), std::max(*min, *max)};
}

// Foundry writes links as @UUID[...]{Label} and rolls as [[/r 1d6 # why]]{Label}.
std::string foundry_words(std::string_view html) {
  const std::string text = html_words(html);
  std::string words;
  std::size_t done = 0;
  for (const oracle::Slot& slot : oracle::find_slots(text)) {
    const std::string_view before = std::string_view(text).substr(done, slot.start - done);
    const bool label = text[slot.start] == '{' && slot.start > 0 && text[slot.start - 1] == ']';
    const std::size_t link = label ? before.rfind('@') : std::string_view::npos;
    words += before.substr(0, link);
    if (link != std::string_view::npos) {
      const bool table = before.find("RollTable", link) != std::string_view::npos;
      words += table ? fmt::format("{{{}}}", slot.inside) : std::string(slot.inside);
    } else if (const std::size_t gap = slot.inside.find(' ');
               slot.inside.starts_with('/') && gap != std::string_view::npos) {
      words += fmt::format("[[{}]]", trim(split(slot.inside.substr(gap), '#')[0]));
    } else {
      words += label ? fmt::format(" ({})", slot.inside) : text.substr(slot.start, slot.end - slot.start);
    }
    done = slot.end;
  }
  return words + text.substr(done);
}

Draft foundry_draft(const Json& table) {
  Draft draft{.name = one_line(text_at(table, "name")), .dice = one_line(text_at(table, "formula"))};
  std::int64_t highest = 0;
  for (const Json& result : table["results"]) {
    if (!result.is_object() || result.empty()) continue;
    std::vector<std::string> texts;
    for (const char* key : {"text", "name", "description"}) {
      if (std::string text = foundry_words(text_at(result, key)); !text.empty()) texts.push_back(std::move(text));
    }
    texts.resize(std::max<std::size_t>(texts.size(), 1));
    oracle::Row row{.cells = {texts.front()}, .note = texts.back() == texts.front() ? "" : texts.back()};
    const std::string target =
        text_at(result, "collection") + text_at(result, "documentCollection") + text_at(result, "documentUuid");
    if (target.find("RollTable") != std::string::npos) row.then = {texts.front()};
    const Json& ends = member(result, "range");
    const auto stated = ends.is_array() && ends.size() == 2 ? range_between(ends[0], ends[1]) : std::nullopt;
    const std::int64_t weight = std::max<std::int64_t>(1, whole_number(member(result, "weight")).value_or(1));
    const Range range = stated.value_or(Range{highest + 1, highest + weight});
    if (!stated && !ends.is_null()) {
      draft.warnings.push_back(
          fmt::format("\"{}\" has no readable range, and was put at {}", row.text(), range_text(range.min, range.max)));
    }
    highest = std::max(highest, range.max);
    draft.rows.push_back({range, std::move(row)});
  }
  return draft;
}

// The ids of the oracles that a Datasworn row rolls by itself.
std::vector<std::string> further_rolls(const Json& row, const std::string& own_id) {
  constexpr std::int64_t most_rolls = 10;
  std::vector<std::string> ids;
  for (const Json& roll : member(row, "oracle_rolls")) {
    const std::string id = text_at(roll, "oracle");
    const std::int64_t times =
        std::clamp<std::int64_t>(whole_number(member(roll, "number_of_rolls")).value_or(1), 1, most_rolls);
    if (member(roll, "auto") == true || !id.empty()) ids.insert(ids.end(), times, id.empty() ? own_id : id);
  }
  return ids;
}

Draft datasworn_draft(const Json& table, const Json& rows) {
  Draft draft{.name = one_line(text_at(table, "name")), .dice = one_line(text_at(table, "dice"))};
  for (const Json& row : rows) {
    const Json& roll = member(row, "roll").is_object() ? row["roll"] : row;
    const auto range = range_between(member(roll, "min"), member(roll, "max"));
    // A row with no numbers is only there to be read.
    if (!range) continue;
    oracle::Row made{.then = further_rolls(row, text_at(table, "_id"))};
    for (const char* key : {"text", "text2", "text3"}) {
      if (row.contains(key)) made.cells.push_back(markdown_words(text_at(row, key)));
    }
    if (made.cells.empty())
      made.cells = {markdown_words(text_at(row, row.contains("summary") ? "summary" : "description"))};
    draft.rows.push_back({*range, std::move(made)});
  }
  for (const char* key : {"text", "text2", "text3"}) {
    if (const Json& labels = member(table, "column_labels"); labels.contains(key))
      draft.columns.push_back(text_at(labels, key));
  }
  return draft;
}

class Finder {
 public:
  void search(const Json& value, const std::string& within) {
    if (!value.is_structured()) return;
    const Json& rows = member(value, value.contains("rows") ? "rows" : "options");
    if (member(value, "results").is_array() && (value.contains("formula") || lists_ranges(value["results"]))) {
      drafts_.push_back(foundry_draft(value));
    } else if (rows.is_array() && value.contains("dice")) {
      add_oracle(value, datasworn_draft(value, rows), within);
    } else {
      const std::string name = one_line(text_at(value, "name"));
      for (const Json& child : value) search(child, name.empty() ? within : name);
    }
  }

  std::vector<Draft> drafts() {
    for (Draft& draft : drafts_) {
      for (DraftRow& row : draft.rows) {
        for (std::string& id : row.row.then) {
          if (const auto found = names_.find(id); found != names_.end()) id = found->second;
        }
      }
    }
    return std::move(drafts_);
  }

 private:
  static bool lists_ranges(const Json& results) { return !results.empty() && results[0].contains("range"); }

  void add_oracle(const Json& table, Draft draft, const std::string& within) {
    // "Prefix" or "Table A" means little without the collection that it is part of.
    const bool part = text_at(table, "oracle_type").starts_with("column") || draft.name.starts_with("Table ") ||
                      uses_[draft.name]++ > 0;
    if (part && !within.empty()) draft.name = within + ": " + draft.name;
    names_[text_at(table, "_id")] = draft.name;
    drafts_.push_back(std::move(draft));
  }

  std::vector<Draft> drafts_;
  std::map<std::string, std::string> names_;  // by id
  std::map<std::string, int> uses_;
};

}  // namespace

bool is_json(std::string_view text) {
  const std::size_t brace = text.find_first_not_of("[ \t\r\n");
  if (brace == std::string_view::npos || text[brace] != '{') return false;
  const std::string_view inside = trim(text.substr(brace + 1));
  return inside.starts_with('"') || inside.starts_with('}');
}

std::vector<Draft> json_drafts(std::string text) {
  // Tables scraped from the web have raw tabs in their strings, which JSON forbids.
  std::ranges::replace(text, '\t', ' ');
  std::istringstream stream(std::move(text));
  Finder finder;
  while (!(stream >> std::ws).eof())
    finder.search(read_json(stream, {.most_values = 4'000'000, .more_may_follow = true}), "");
  return finder.drafts();
}

}  // namespace muster::formats::tables
