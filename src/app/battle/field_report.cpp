#include "app/battle/field_report.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <nlohmann/json.hpp>

#include "base/text.h"

namespace muster::app {
namespace {

constexpr int hex_width = 10;

using Occupants = std::map<std::string, std::vector<const Json*>>;

Occupants occupants_of(const Json& view) {
  Occupants occupants;
  for (const Json& unit : view["units"]) {
    if (unit["reserve"] == false && unit["band"] != "grey") occupants[unit["zone"]].push_back(&unit);
  }
  return occupants;
}

Ink ink_of_side(const Json& view, const Json& unit) {
  return unit["side"] == view["sides"][0]["name"] ? Ink::red : Ink::blue;
}

std::string cut_to(std::string text, int width) {
  const auto continues_a_letter = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; };
  while (display_width(text) > width) {
    while (continues_a_letter(text.back())) text.pop_back();
    text.pop_back();
  }
  return text;
}

std::vector<std::string> terrain_words(const Json& zone) {
  std::vector<std::string> words;
  if (zone["cover"] > 0) words.emplace_back("cover");
  for (const char* word : {"fortified", "rough", "impassable"}) {
    if (zone[word] == true) words.emplace_back(word);
  }
  return words;
}

// Its name, and under that its units or its terrain.
std::array<std::string, 2> hex_lines(const Json& view, const Json& zone, const Occupants& occupants,
                                     const Style& style) {
  const auto cell = [&](Ink ink, const std::string& text) { return style(ink, pad_right(text, hex_width)); };
  const std::string ground = zone.value("label", join(terrain_words(zone), " "));
  const std::string name =
      cell(ground.empty() ? Ink::faint : Ink::green, cut_to(zone.value("name", "") + " " + ground, hex_width - 1));
  const auto here = occupants.find(zone["name"]);
  if (here == occupants.end()) return {name, cell(Ink::plain, "")};
  const Json& unit = *here->second.front();
  const std::string more = here->second.size() > 1 ? fmt::format("+{}", here->second.size() - 1) : "";
  return {name, cell(ink_of_side(view, unit), "└" + cut_to(unit["name"], hex_width - 2 - display_width(more)) + more)};
}

// The first and last of at most `most` columns or rows, about the units.
std::pair<int, int> window_on(const Json& view, const Occupants& occupants, const char* key, int all, int most) {
  int sum = 0;
  for (const Json& zone : view["field"]["zones"]) sum += occupants.contains(zone["name"]) ? zone.value(key, 0) : 0;
  const int middle = sum / std::max(1, static_cast<int>(occupants.size()));
  const int first = std::clamp(middle - most / 2, 1, std::max(1, all - most + 1));
  return {first, std::min(all, first + most - 1)};
}

std::string show_grid(const Json& view, const Style& style) {
  constexpr int most_rows = 12;
  const Json& field = view["field"];
  const Occupants occupants = occupants_of(view);
  const auto [left, right] =
      window_on(view, occupants, "column", field["columns"], std::max(3, (style.width - 2) / hex_width));
  const auto [top, bottom] = window_on(view, occupants, "row", field["rows"], most_rows);
  std::vector<std::string> lines(2 * (bottom - top + 1) + 1);
  for (int column = left; column <= right; ++column) {
    const bool sits_lower = column % 2 == 0;
    (sits_lower ? lines.front() : lines.back()) += std::string(hex_width, ' ');
    std::size_t line = sits_lower ? 1 : 0;
    for (int row = top; row <= bottom; ++row) {
      const Json& zone = field["zones"][(column - 1) * field.value("rows", 0) + row - 1];
      for (const std::string& part : hex_lines(view, zone, occupants, style)) lines[line++] += part;
    }
  }
  std::string text;
  for (const std::string& line : lines) text += ("  " + line).substr(0, line.find_last_not_of(' ') + 3) + "\n";
  return text;
}

std::string show_zones(const Json& view, const Style& style) {
  Occupants occupants = occupants_of(view);
  std::vector<std::vector<std::string>> rows;
  for (const Json& zone : view["field"]["zones"]) {
    std::vector<std::string> units;
    for (const Json* unit : occupants[zone["name"]])
      units.push_back(style(ink_of_side(view, *unit), unit->value("name", "")));
    rows.push_back({style(Ink::bold, zone.value("name", "")), join(units, ", "),
                    style(Ink::green, join(terrain_words(zone), ", ")),
                    style(Ink::faint, "next to " + join(zone["next"], ", "))});
  }
  return columns(rows, "  ");
}

}  // namespace

std::string show_field(const Json& view, const Style& style) {
  if (view["field"]["kind"] == "open") return "";
  return (view["field"]["kind"] == "grid" ? show_grid : show_zones)(view, style);
}

}  // namespace muster::app
