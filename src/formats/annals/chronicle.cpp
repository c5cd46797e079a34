#include "formats/annals/chronicle.h"

#include <fmt/format.h>

#include <array>

namespace muster::formats {
namespace {

std::string roman_numeral(int number) {
  constexpr std::array values = {1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1};
  constexpr std::array letters = {"M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I"};
  std::string numeral;
  for (std::size_t i = 0; i < values.size(); ++i) {
    for (; number >= values.at(i); number -= values.at(i)) numeral += letters.at(i);
  }
  return numeral;
}

std::string titled(const std::string& label, const std::string& title) {
  return title.empty() ? label : label + ": " + title;
}

}  // namespace

std::string book_label(int number) { return number == 0 ? "" : "Book " + roman_numeral(number); }
std::string chapter_label(int number) { return number == 0 ? "" : fmt::format("Chapter {}", number); }

std::string heading_of(const ToldBook& book) { return titled(book_label(book.number), book.title); }
std::string heading_of(const ToldChapter& chapter) { return titled(chapter_label(chapter.number), chapter.title); }

std::string event_text(const Json& event) {
  std::string text = event.value("text", "");
  if (event.contains("dice")) text += ". " + event.value("dice", "");
  if (const std::string result = event.value("result", ""); !result.empty()) text += " → " + result;
  return text;
}

std::string kind_heading(std::string_view page_kind) {
  if (page_kind == "person") return "People";
  if (page_kind == "place") return "Places";
  return page_kind == "faction" ? "Factions" : "Things";
}

}  // namespace muster::formats
