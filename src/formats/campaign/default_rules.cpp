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

const Json& default_campaign_rules(std::string_view section) {
  static std::mutex mutex;
  static std::map<std::string, Json, std::less<>> sections;
  const std::lock_guard lock(mutex);
  if (const auto known = sections.find(section); known != sections.end()) return known->second;

  std::string name = fmt::format("data/campaign/{}.toml", section);
  if (section == "battle") name = "data/rules.toml";
  if (section == "calendar") name = "data/calendars/default.toml";
  const auto text = embedded_file(name);
  if (!text) throw unknown_word("section of the rules", section, campaign_rule_sections());
  return sections.emplace(section, read_toml(*text, name).root).first->second;
}

std::vector<std::string> campaign_rule_sections() {
  std::vector<std::string> names = {"battle"};
  for (const EmbeddedFile& file : embedded_files("data/campaign/")) {
    names.push_back(std::filesystem::path(file.name).stem());
  }
  return names;
}

}  // namespace muster::formats
