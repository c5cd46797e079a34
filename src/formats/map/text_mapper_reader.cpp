#include <charconv>
#include <set>
#include <unordered_map>

#include "base/cutting.h"
#include "base/text.h"
#include "formats/map/text_mapper.h"

namespace muster::formats {
namespace {

using world::Terrain;

constexpr std::size_t most_line_hexes = 2'000'000;
constexpr std::size_t most_map_labels = 100'000;
constexpr std::size_t longest_map_line = 1'000'000;
constexpr std::size_t most_map_warnings = 20;
constexpr std::size_t most_remembered_descriptions = 10'000;

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

std::string_view take_word(std::string_view& text) {
  const std::string_view word = first_word(text);
  text = trim(text.substr(word.size()));
  return word;
}

struct Coordinates {
  std::vector<Hex> points;
  bool underground = false;  // on a level other than 00
};

// Reads "0101", "-01-01", "010102" or "100.100.02", and several of those joined by hyphens.
class CoordinateReader {
 public:
  explicit CoordinateReader(std::string_view word) : rest_(word) {}

  bool read(Coordinates& into) {
    into.points.clear();
    into.underground = false;
    do {
      const std::size_t digits_end =
          std::find_if_not(rest_.begin() + (rest_.starts_with('-') ? 1 : 0), rest_.end(), is_digit) - rest_.begin();
      const bool dotted = digits_end < rest_.size() && rest_[digits_end] == '.';
      Hex hex;
      int level = 0;
      if (!number(hex.column, dotted) || (dotted && !skip('.')) || !number(hex.row, dotted)) return false;
      const bool has_level = dotted ? skip('.') : !rest_.empty() && is_digit(rest_.front());
      if (has_level && !number(level, dotted)) return false;
      into.underground = into.underground || level != 0;
      into.points.push_back(hex);
    } while (skip('-'));
    return rest_.empty();
  }

 private:
  bool skip(char letter) {
    if (!rest_.starts_with(letter)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  bool number(int& value, bool any_length) {
    const std::size_t length = any_length ? rest_.size() : rest_.starts_with('-') ? 3 : 2;
    if (length > rest_.size()) return false;
    const std::string_view digits = rest_.substr(0, length);
    const auto [end, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (fault != std::errc() || (!any_length && end != rest_.data() + length)) return false;
    rest_.remove_prefix(end - rest_.data());
    return value >= -farthest_hex && value <= farthest_hex;
  }

  std::string_view rest_;
};

// Where the first straight or curly quotation mark is, and its length in bytes.
std::pair<std::size_t, std::size_t> find_quote(std::string_view text) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '"') return {at, 1};
    if (text[at] == '\xE2' && (text.substr(at, 3) == "“" || text.substr(at, 3) == "”")) return {at, 3};
  }
  return {std::string_view::npos, 0};
}

// Moves the words outside quotes to `words`, and returns the label: name="…", or else the first untagged quotation.
std::string_view split_label(std::string_view text, std::string& words) {
  std::string_view label;
  words.clear();
  while (true) {
    const auto [opens, opener] = find_quote(text);
    std::string_view before = text.substr(0, opens);
    if (opener == 0) {
      words.append(before);
      return trim(label);
    }
    text.remove_prefix(opens + opener);
    const auto [closes, closer] = find_quote(text);
    if (closer == 0) throw InputError("a label has no closing quotation mark", "End it with \".");
    const std::string_view tag = before.ends_with('=') ? before.substr(before.find_last_of(" \t") + 1) : "";
    if (tag == "name=" || (tag.empty() && label.empty())) label = text.substr(0, closes);
    before.remove_suffix(tag.size());
    words.append(before).append(" ");
    text.remove_prefix(closes + closer);
  }
}

class TextMapperReader {
 public:
  TextMapperReader(const std::string& source, const world::MapWords& words) : source_(source), words_(words) {}

  MapFile read(std::string_view text) {
    while (!text.empty()) {
      ++line_number_;
      try {
        read_line(trim(take_line(text)));
      } catch (const InputError& error) {
        throw error.at({source_, line_number_});
      }
    }
    if (map_.chart.sheets().empty()) {
      throw InputError("there are no hexes in it", "A Text Mapper file has a line for each hex, like: 0101 forest",
                       {source_});
    }
    if (more_warnings_) map_.warnings.emplace_back("there are more warnings than these");
    return std::move(map_);
  }

 private:
  struct Description {
    Terrain terrain = Terrain::none;
    Terrain background = Terrain::none;
    world::Site site = world::Site::none;
    bool crossing = false;
    bool pool = false;
  };

  void read_line(std::string_view line) {
    if (line.empty() || !is_digit(line[line.size() > 1 && line[0] == '-' ? 1 : 0])) return;
    if (line.size() > longest_map_line)
      throw InputError("the line is over the limit of " + counted(longest_map_line, "byte"));
    const std::string_view first = take_word(line);
    if (!CoordinateReader(first).read(coordinates_)) return refuse_coordinates(first, line);
    if (coordinates_.underground) return void(warn_once("level", "hexes on levels other than 00 are left out"));
    const std::string_view label = split_label(line, unquoted_);
    if (coordinates_.points.size() > 1) return add_line(label);
    add_hex(coordinates_.points.front());
    add_label(coordinates_.points.front(), label);
  }

  void add_label(Hex hex, std::string_view label) {
    if (label.empty()) return;
    if (map_.labels.size() == most_map_labels)
      throw InputError("it is over the limit of " + counted(most_map_labels, "label"));
    map_.labels.push_back({hex, std::string(label)});
  }

  // A style's name may start with a digit, and so may a title; anything else was meant for a hex.
  void refuse_coordinates(std::string_view first, std::string_view rest) {
    const std::string_view second = take_word(rest);
    if (second == "attributes" || second == "path" || second == "lib" || second == "xml") return;
    if (map_.chart.sheets().empty() && !words_.contains(world::map_word_form(second))) {
      return void(warn_once("title", "this line is no hex, and is left out"));
    }
    throw InputError(fmt::format("\"{}\" is not a hex or a line of hexes", first),
                     fmt::format("Write 0203, -0203 or 102.03, up to {}, and join a line's hexes with hyphens.",
                                 with_commas(farthest_hex)));
  }

  void add_hex(Hex hex) {
    if (descriptions_.size() > most_remembered_descriptions) descriptions_.clear();
    const auto [entry, fresh] = descriptions_.try_emplace(unquoted_);
    if (fresh) entry->second = describe(unquoted_);
    const Description& said = entry->second;
    const Hex corner = world::sheet_of(hex);
    if (sheet_ == nullptr || corner != corner_) sheet_ = &map_.chart.edit_sheet(corner_ = corner);
    world::Ground& ground = (*sheet_)[world::index_on_sheet(hex)];
    if (said.terrain != Terrain::none) ground.terrain = said.terrain;
    if (ground.terrain == Terrain::none) ground.terrain = std::max(said.background, Terrain::plains);
    if (said.site != world::Site::none) ground.site = said.site;
    ground.crossing = ground.crossing || said.crossing;
    ground.pool = ground.pool || said.pool;
    ground.sight = world::Sight::glimpsed;
  }

  Description describe(std::string_view text) {
    Description said;
    for (text = trim(text); !text.empty() && !text.starts_with('#');) {
      const std::string_view word = take_word(text);
      // A label's size or transform.
      if (parse_number(word) || word.find_first_of("()") != std::string::npos) continue;
      auto found = words_.find(world::map_word_form(word));
      // Tiles come in numbered variants, such as swamp2.
      if (found == words_.end())
        found = words_.find(world::map_word_form(word.substr(0, word.find_last_not_of("0123456789") + 1)));
      if (found == words_.end()) {
        if (warn_once(fold(word), fmt::format("unknown terrain \"{}\" counts as plains", word)))
          map_.unknown_words.emplace_back(word);
        continue;
      }
      const world::MapWord& meaning = found->second;
      Terrain& terrain = meaning.background ? said.background : said.terrain;
      terrain = std::max(terrain, meaning.terrain);
      said.site = std::max(said.site, meaning.site);
      said.crossing = said.crossing || meaning.crossing;
      said.pool = said.pool || meaning.pool;
    }
    return said;
  }

  void add_line(std::string_view label) {
    std::string_view rest = trim(unquoted_);
    const std::string word = fold(take_word(rest));
    if (word.empty())
      throw InputError("a line does not say what it is", "Follow its hexes with road, river or border.");
    const auto found = words_.find(world::map_word_form(word));
    if (found == words_.end()) return void(warn_once(word, fmt::format("unknown line \"{}\" is left out", word)));
    if (!found->second.line) return;
    const std::vector<Hex> hexes = world::line_through(coordinates_.points);
    if (hexes.size() == 1) return void(warn_once("point", "a line that never leaves its hex is left out"));
    line_hexes_ += hexes.size();
    if (line_hexes_ > most_line_hexes) {
      throw InputError(fmt::format("its lines are over the limit of {} hexes in all", with_commas(most_line_hexes)));
    }
    map_.chart.draw(*found->second.line, hexes);
    for (const Hex hex : hexes) map_.chart.edit(hex).sight = world::Sight::glimpsed;
    add_label(hexes[hexes.size() / 2], label);
  }

  // Returns whether it was told.
  bool warn_once(const std::string& subject, std::string_view warning) {
    if (warned_.contains(subject)) return false;
    if (warned_.size() >= most_map_warnings) {
      more_warnings_ = true;
      return false;
    }
    warned_.insert(subject);
    map_.warnings.push_back(fmt::format("{}:{}: {}", source_, line_number_, shortened(warning, 200)));
    return true;
  }

  const std::string& source_;
  const world::MapWords& words_;
  MapFile map_;
  world::Sheet* sheet_ = nullptr;  // of the last hex, where the next is likely to be
  Hex corner_;
  int line_number_ = 0;
  Coordinates coordinates_;
  std::string unquoted_;
  std::unordered_map<std::string, Description> descriptions_;
  std::set<std::string> warned_;
  bool more_warnings_ = false;
  std::size_t line_hexes_ = 0;
};

}  // namespace

MapFile read_text_mapper(std::string_view text, const std::string& source, const world::MapWords& words) {
  if (text.size() > largest_map_file) {
    throw InputError(fmt::format("it is over the limit of {} bytes", with_commas(largest_map_file)), {}, {source});
  }
  return TextMapperReader(source, words).read(text);
}

}  // namespace muster::formats
