#include "oracle/generators.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"

namespace muster::oracle {
namespace {

constexpr int largest_number = 1'000'000;

// The wanted result of a table, in the table's own spelling, or else a rolled one.
std::string chosen_or_rolled(Roller& roller, std::string_view table, std::string_view wanted) {
  if (wanted.empty()) return roller.text(table);
  const std::vector<std::string> known = results_of(roller.table(table));
  const auto found = std::ranges::find(known, fold(wanted), fold);
  if (found == known.end()) throw unknown_word(fold(table), wanted, known);
  return *found;
}

// A player may have rewritten a table that a generator takes apart.
InputError misshapen_table(std::string_view table, std::string_view need) {
  return InputError(fmt::format("each row of the table \"{}\" must {}", table, need),
                    fmt::format("Edit it, or bring back the built-in one: muster tables remove \"{}/{}\"",
                                built_in_collection, table));
}

std::vector<std::string> drawn_cells(Roller& roller, std::string_view table, std::size_t columns) {
  std::vector<std::string> cells = roller.draw(table).cells;
  if (cells.size() < columns) throw misshapen_table(table, fmt::format("have {} results", columns));
  return cells;
}

int leading_number(std::string_view text, std::string_view table) {
  const auto number = parse_integer(text.substr(0, text.find(' ')));
  if (!number || *number < 1 || *number > largest_number) throw misshapen_table(table, "give a number above 0");
  return static_cast<int>(*number);
}

Troops troops_from(std::string_view cell, int count) {
  const std::vector<std::string_view> words = split(cell, ',');
  if (words.size() != 4) throw misshapen_table("Force", "give troops as: name, type, armor, training");
  const auto word = [&](int index) { return std::string(trim(words[index])); };
  return {word(0), count, word(1), word(2), word(3)};
}

}  // namespace

std::string invent_name(Roller& roller, std::string_view culture) {
  return roller.text(chosen_or_rolled(roller, "Culture", culture) + " name");
}

Person invent_person(Roller& roller, std::string_view culture) {
  Person person{.culture = chosen_or_rolled(roller, "Culture", culture)};
  person.name = invent_name(roller, person.culture);
  person.text = capitalised(roller.text("Person"));
  return person;
}

Site invent_settlement(Roller& roller, std::string_view size) {
  Site site{.name = roller.text("Place name"), .size = chosen_or_rolled(roller, "Settlement size", size)};
  site.text = fmt::format("A {} {}", site.size, roller.text("Settlement"));
  return site;
}

Site invent_feature(Roller& roller, std::string_view terrain) {
  const std::string table = chosen_or_rolled(roller, "Terrain", terrain) + " feature";
  const std::vector<std::string> cells = drawn_cells(roller, table, 2);
  return {.name = cells[0], .text = fmt::format("{} {}", cells[1], roller.text("Sign"))};
}

Contract invent_contract(Roller& roller, int soldiers) {
  const std::vector<std::string> job = drawn_cells(roller, "Job", 3);
  Contract contract{.title = job[0], .task = capitalised(job[1]), .days = leading_number(job[2], "Job")};
  contract.patron.culture = roller.text("Culture");
  contract.patron.name = invent_name(roller, contract.patron.culture);
  contract.patron.text = capitalised(roller.text("Patron"));
  contract.complication = capitalised(roller.text("Complication"));
  const std::int64_t monthly = std::int64_t{soldiers} * leading_number(roller.text("Hire"), "Hire");
  // No patron hires for less than half a month, and all of them name round sums.
  const std::int64_t pay = monthly * std::clamp(contract.days, 15, 360) / 30;
  contract.pay = static_cast<int>(std::min<std::int64_t>((pay + 9) / 10 * 10, 1'000'000'000));
  return contract;
}

Force invent_force(Roller& roller, std::optional<int> count) {
  constexpr int fewest_with_support = 8;
  const std::string size = count ? std::to_string(*count) : roller.text("Encounter size");
  const int fighters = leading_number(size, "Encounter size");
  const std::vector<std::string> cells = drawn_cells(roller, "Force", 3);
  Force force{.name = cells[0], .text = capitalised(roller.text("Force at hand"))};
  const int support = fighters < fewest_with_support ? 0 : fighters / (2 + roller.cup().generator().face(3));
  force.units.push_back(troops_from(cells[1], fighters - support));
  if (support > 0) force.units.push_back(troops_from(cells[2], support));
  if (size.find("champion") != std::string::npos) {
    force.units.push_back(troops_from(roller.text("Champion"), 1));
  }
  return force;
}

std::string invent_rumour(Roller& roller) { return capitalised(roller.text("Rumour")); }
std::string invent_camp_event(Roller& roller) { return capitalised(roller.text("Camp event")); }
std::string invent_faction_name(Roller& roller) { return capitalised(roller.text("Faction name")); }

}  // namespace muster::oracle
