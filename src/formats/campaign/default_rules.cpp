#include "formats/campaign/default_rules.h"

#include <fmt/format.h>

#include <filesystem>
#include <map>
#include <mutex>
#include <nlohmann/json.hpp>

#include "base/embedded.h"
#include "base/text.h"
#include "formats/document.h"

namespace muster::formats {

namespace {

std::string_view section_text(std::string_view section) {
  std::string name = fmt::format("data/campaign/{}.toml", section);
  if (section == "battle") name = "data/rules.toml";
  if (section == "calendar") name = "data/calendars/default.toml";
  if (const auto text = embedded_file(name)) return *text;
  throw unknown_word("section of the rules", section, campaign_rule_sections());
}

}  // namespace

const Json& default_campaign_rules(std::string_view section) {
  static std::mutex mutex;
  static std::map<std::string, Json, std::less<>> sections;
  const std::lock_guard lock(mutex);
  if (const auto known = sections.find(section); known != sections.end()) return known->second;

  return sections.emplace(section, read_toml(section_text(section), "the built-in rules").root).first->second;
}

std::map<std::string, std::string> campaign_rule_help(std::string_view section) {
  const std::vector<std::string_view> lines = split(section_text(section), '\n');
  const Document document = read_toml(section_text(section), "the built-in rules");
  std::map<std::string, std::string> help;
  for (const auto& [path, place] : document.places) {
    for (int line = place.line; line > 0 && (line == place.line || lines[line - 1].starts_with("# ")); --line) {
      const std::size_t comment = lines[line - 1].find("# ");
      if (comment != std::string_view::npos)
        help[path] = trim(std::string(lines[line - 1].substr(comment + 2)) + " " + help[path]);
    }
  }
  return help;
}

std::vector<std::string> campaign_rule_sections() {
  std::vector<std::string> names = {"battle"};
  for (const EmbeddedFile& file : embedded_files("data/campaign/")) {
    names.push_back(std::filesystem::path(file.name).stem());
  }
  return names;
}

}  // namespace muster::formats
