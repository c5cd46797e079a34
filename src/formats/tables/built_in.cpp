#include "formats/tables/built_in.h"

#include <map>
#include <mutex>
#include <optional>

#include "base/embedded.h"
#include "base/text.h"
#include "formats/tables/import.h"

namespace muster::formats {
namespace {

struct BuiltInSection {
  std::string_view name;
  std::string_view markdown;
  std::optional<oracle::Table> table;
};

// By folded name. Each second-level heading opens one table.
std::map<std::string, BuiltInSection>& built_in_sections() {
  static auto sections = [] {
    constexpr std::string_view opening = "\n## ";
    std::map<std::string, BuiltInSection> found;
    for (const EmbeddedFile& file : embedded_files("data/tables/")) {
      for (std::size_t start = file.bytes.find(opening); start != std::string_view::npos;) {
        const std::size_t end = file.bytes.find(opening, start + 1);
        const std::string_view markdown = file.bytes.substr(start, end - start);
        const std::string_view name = markdown.substr(opening.size(), markdown.find('\n', 1) - opening.size());
        found[fold(name)] = {name, markdown};
        start = end;
      }
    }
    return found;
  }();
  return sections;
}

}  // namespace

const oracle::Table* BuiltInTables::find(std::string_view name, std::string_view /*near*/) {
  static std::mutex reading;
  const auto found = built_in_sections().find(fold(name));
  if (found == built_in_sections().end()) return nullptr;
  const std::scoped_lock lock(reading);
  BuiltInSection& section = found->second;
  if (!section.table) {
    section.table = std::move(read_tables(section.markdown, std::string(oracle::built_in_collection)).tables[0]);
  }
  return &*section.table;
}

std::vector<std::string> BuiltInTables::names() {
  std::vector<std::string> names;
  for (const auto& [key, section] : built_in_sections()) names.emplace_back(section.name);
  return names;
}

}  // namespace muster::formats
