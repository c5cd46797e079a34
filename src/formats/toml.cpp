#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

#include "base/cutting.h"
#include "base/text.h"
#include "formats/document.h"

namespace muster::formats {
namespace {

// A document keeps a path for each value, so their number and length together are its memory.
constexpr std::size_t most_toml_values = 200'000;
constexpr std::size_t longest_key_path = 500;
// toml++ recurses once for each dot in a key, with no limit. Only it can tell a key from text, so all dots count.
constexpr std::ptrdiff_t most_dots = 20'000;

Place place_of(const toml::source_region& region, const std::string& source) {
  return {source, static_cast<int>(region.begin.line)};
}

Json from_toml(const toml::node& node, const std::string& path, const std::string& source, Document& document) {
  const Place place = place_of(node.source(), source);
  if (path.size() > longest_key_path) throw InputError("this key is too long, or nested too deeply", {}, place);
  if (document.places.size() > most_toml_values)
    throw InputError("it is over the limit of " + counted(most_toml_values, "value"), {}, {source});
  document.places[path] = place;
  if (const auto* table = node.as_table()) {
    Json object = Json::object();
    for (const auto& [typed_key, value] : *table) {
      const std::string key = key_form(typed_key.str());
      if (object.contains(key)) {
        throw InputError(fmt::format("{} is given twice", key), "Remove one.", place_of(value.source(), source));
      }
      object[key] = from_toml(value, fmt::format("{}/{}", path, key), source, document);
    }
    return object;
  }
  if (const auto* array = node.as_array()) {
    Json list = Json::array();
    for (const toml::node& item : *array) {
      list.push_back(from_toml(item, fmt::format("{}/{}", path, list.size()), source, document));
    }
    return list;
  }
  if (const auto* text = node.as_string()) return text->get();
  if (const auto* integer = node.as_integer()) return integer->get();
  if (const auto* number = node.as_floating_point()) return number->get();
  if (const auto* flag = node.as_boolean()) return flag->get();
  throw InputError("a date or time has no meaning here", "Put it in quotes to make it text.", place);
}

std::string mend_for(std::string_view text, std::size_t line_number) {
  std::string_view line;
  for (std::size_t number = 0; number < line_number; ++number) line = take_line(text);
  if (line.substr(0, line.find_first_of("\"'#")).find("\u00A0") != std::string_view::npos)
    return "This line holds a no-break space, as text copied from a web page does. Type its spaces again.";
  return "Write each setting on its own line, as count = 10 or armor = \"light\", with words in straight quotes and "
         "true or false in small letters.";
}

std::string toml_text(const std::string& text) {
  std::ostringstream quoted;
  quoted << toml::toml_formatter(toml::value(text), toml::format_flags::allow_unicode_strings);
  return quoted.str();
}

std::string toml_key(const std::string& key) {
  const bool bare = !key.empty() && key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string::npos;
  return bare ? key : toml_text(key);
}

std::string toml_value(const Json& value) {
  if (value.is_string()) return toml_text(value);
  if (!value.is_structured()) return value.dump();
  std::vector<std::string> parts;
  for (const auto& item : value.items()) {
    parts.push_back((value.is_object() ? toml_key(item.key()) + " = " : "") + toml_value(item.value()));
  }
  return value.is_object() ? "{ " + join(parts, ", ") + " }" : "[" + join(parts, ", ") + "]";
}

bool is_list_of_tables(const Json& value) { return value.is_array() && !value.empty() && value.front().is_object(); }

// toml++ would sort the keys; a player looks for what a table is called at its head.
std::string toml_pairs(const Json& table, bool top) {
  std::string head;
  std::string rest;
  for (const auto& [key, value] : table.items()) {
    if (top && (value.is_object() || is_list_of_tables(value))) continue;
    const std::string line = fmt::format("{} = {}\n", toml_key(key), toml_value(value));
    (key == "title" || key == "name" || key == "side" ? head : rest) += line;
  }
  return head + rest;
}

}  // namespace

Document read_toml(std::string_view text, const std::string& source) {
  if (text.size() > largest_toml) {
    throw InputError(fmt::format("it is over the limit of {} bytes", with_commas(largest_toml)), {}, {source});
  }
  if (std::ranges::count(text, '.') > most_dots)
    throw InputError("it is over the limit of " + counted(most_dots, "full stop"), {}, {source});
  // TOML has no use for a carriage return by itself, so one can only be meant as a line end.
  std::string lines = without_fence(text);
  for (std::size_t at = lines.find('\r'); at != std::string::npos; at = lines.find('\r', at + 1)) {
    if (lines[at + 1] != '\n') lines[at] = '\n';
  }
  try {
    Document document;
    document.root = from_toml(toml::parse(lines), "", source, document);
    return document;
  } catch (const toml::parse_error& error) {
    const auto [line, column] = error.source().begin;
    throw InputError(std::string(error.description()), mend_for(lines, line),
                     {source, static_cast<int>(line), static_cast<int>(column)});
  }
}

std::string write_toml(const Json& table) {
  std::string text = toml_pairs(table, true);
  for (const auto& [key, value] : table.items()) {
    if (value.is_object() && !value.empty()) text += fmt::format("\n[{}]\n{}", toml_key(key), toml_pairs(value, false));
    if (!is_list_of_tables(value)) continue;
    for (const Json& item : value) text += fmt::format("\n[[{}]]\n{}", toml_key(key), toml_pairs(item, false));
  }
  return text;
}

}  // namespace muster::formats
