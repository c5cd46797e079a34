#include "formats/tables/lines.h"

#include "base/cutting.h"
#include "base/text.h"
#include "formats/tables/columns.h"

namespace muster::formats::tables {

std::vector<Line> lines_of(std::string_view text) {
  constexpr int most_lines = 1'000'000;
  constexpr std::size_t longest_line = 1'000'000;
  std::vector<Line> lines;
  bool in_code = false;
  for (int number = 1; !text.empty(); ++number) {
    std::string_view line = trim(take_line(text));
    if (number > most_lines)
      throw InputError("a file of tables may have at most " + counted(most_lines, "line"), "Split it.");
    if (line.size() > longest_line) throw InputError("a line may be at most 1 MB", "Shorten it.", {.line = number});
    // A quotation or callout may hold a table.
    if (line.starts_with("> |") || line.starts_with(">|")) line = trim(line.substr(1));
    if (line.starts_with("```")) {
      in_code = !line.ends_with('`') &&
                !is_one_of(trim(line.substr(3)), {"csv", "tsv", "md", "markdown", "text", "txt", "plaintext"});
    } else if (!line.empty() && !in_code) {
      lines.push_back({number, line});
    }
  }
  return lines;
}

bool starts_lower(std::string_view text) { return !text.empty() && text[0] >= 'a' && text[0] <= 'z'; }

bool ends_sentence(std::string_view text) { return text.find_last_of(".!?") == text.size() - 1; }

}  // namespace muster::formats::tables
