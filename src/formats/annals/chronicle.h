#pragma once

#include <cstdint>
#include <map>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "base/json.h"

// A campaign as it is told, ready to be written out. Dates and figures are already in words.
namespace muster::formats {

struct ToldEntry {
  std::string kind;
  std::string line;   // Muster's own words: plain text with [[links]]
  std::string dice;   // what was rolled
  std::string prose;  // the player's Markdown
  std::string party;  // empty for the main party
  Json battle;  // the view of the battle that this entry closes, or null; each roll in it also has its "dice" in words
};

struct ToldDay {
  std::string date;
  std::vector<ToldEntry> entries;
  std::map<std::string, double> store_changes;  // since the last day that is told
};

// What comes before a Book's first chapter is a chapter numbered 0, with no title.
struct ToldChapter {
  int number = 0;
  std::string title;
  std::string prose;
  std::vector<ToldDay> days;
};

// What comes before the first Book is likewise a Book numbered 0.
struct ToldBook {
  int number = 0;
  std::string title;
  std::string prose;
  std::vector<ToldChapter> chapters;
};

struct Portrait {
  std::string media_type;
  std::string bytes;
};

struct ToldPage {
  std::string name;
  std::string kind;  // person, place, faction or thing
  std::string prose;
  Portrait portrait;
};

struct ToldUnit {
  std::string name;
  std::int64_t count = 0;
  std::string description;
  std::string captain;
  std::string party;
};

struct ToldPerson {
  std::string name;
  std::string description;
};

struct Chronicle {
  std::string company;
  std::string first_date;
  std::string last_date;
  std::vector<ToldBook> books;
  std::vector<ToldPage> pages;  // by name
  std::vector<ToldUnit> units;
  std::vector<ToldPerson> people;
  std::map<std::string, std::string> stores;
};

// "Book II", "Chapter 3"; empty for what has no number.
std::string book_label(int number);
std::string chapter_label(int number);
// "Book II: The long winter".
std::string heading_of(const ToldBook& book);
std::string heading_of(const ToldChapter& chapter);

// What happened at one of a battle's events, with the dice if it is a roll.
std::string event_text(const Json& event);

// "People", "Places", "Factions" or "Things".
std::string kind_heading(std::string_view page_kind);

// An Obsidian vault: bytes by relative file name. No name leaves the folder, or clashes on any common file system.
std::map<std::string, std::string> obsidian_vault(const Chronicle& chronicle);
// One printable file that needs nothing else.
std::string html_book(const Chronicle& chronicle, bool with_dice);
// Roberto Bisceglie's Lonelog notation, with its wargaming, combat and resource add-ons.
std::string lonelog(const Chronicle& chronicle);

// `name` as the stem of a file on Linux, macOS and Windows, and as the target of an Obsidian link.
std::string file_stem(std::string_view name);

}  // namespace muster::formats
