#include "app/annals/reader.h"

#include <fmt/format.h>

#include <utility>

#include "base/text.h"
#include "campaign/annals/entries.h"
#include "campaign/annals/pages.h"
#include "campaign/company/days.h"
#include "formats/annals/chronicle.h"
#include "formats/annals/markdown.h"

namespace muster::app::annals {
namespace {

std::string folded_lines(std::string_view text, int indent, int width) {
  const std::string margin(indent, ' ');
  std::string lines;
  for (const std::string_view paragraph : split(text, '\n')) {
    int used = 0;
    for (const std::string_view word : split(paragraph, ' ')) {
      const int length = display_width(printable(word, {}));
      if (used > 0 && used + 1 + length > width) {
        lines += '\n';
        used = 0;
      }
      lines.append(used == 0 ? margin : " ").append(word);
      used += (used == 0 ? indent : 1) + length;
    }
    lines.erase(lines.find_last_not_of(' ') + 1);
    lines += '\n';
  }
  return lines;
}

}  // namespace

Reader::Reader(const campaign::Campaign& campaign) : campaign_(&campaign), calendar_(campaign::calendar_of(campaign)) {}

const std::string& Reader::party_name(const std::string& id) {
  const auto [known, is_new] = party_names_.try_emplace(id);
  if (is_new && id != campaign::main_party) known->second = campaign::party_name(*campaign_, id);
  return known->second;
}

Json Reader::entry(const campaign::Record& record) {
  const Json& saved = record.value;
  const world::Date date = calendar_.date(saved["day"]);
  Json json = {{"id", record.id},
               {"reference", campaign::entry_reference(saved)},
               {"day", saved["day"]},
               {"date", date.text},
               {"season", date.season},
               {"festival", date.festival},
               {"topic", saved["topic"]},
               {"line", campaign::line_of(saved)},
               {"prose", campaign::prose_of(saved)},
               {"dice", saved.value("dice", "")},
               {"party", party_name(saved["party"])}};
  if (saved.contains("battle")) json["battle"] = saved["battle"];
  if (campaign::is_heading(saved)) {
    if (!heading_numbers_) heading_numbers_ = campaign::heading_numbers(*campaign_);
    const int ordinal = json["ordinal"] = (*heading_numbers_)[record.id];
    json["label"] = saved["topic"] == "book" ? formats::book_label(ordinal) : formats::chapter_label(ordinal);
  }
  return json;
}

Json Reader::entry_with_html(const campaign::Record& record) {
  Json json = entry(record);
  json["line_html"] = formats::line_html(json.value("line", ""), [&](const auto& link) { return link_html(link); });
  json["prose_html"] = prose_html(json.value("prose", ""));
  return json;
}

std::string Reader::prose_html(std::string_view markdown) {
  return formats::markdown_html(markdown, [&](const auto& link) { return link_html(link); }, 3);
}

std::string Reader::link_html(const campaign::Link& link) {
  const auto [written, is_new] = written_.try_emplace(std::string(link.page));
  if (is_new) written->second = campaign::has_page(*campaign_, link.page);
  return fmt::format("<a data-page=\"{}\"{}>{}</a>", formats::html_escaped(link.page),
                     written->second ? "" : " class=\"unwritten\"", formats::html_escaped(link.shown()));
}

std::string show_prose(std::string_view markdown, int indent, const Style& style) {
  constexpr int widest = 100;
  if (markdown.empty()) return {};
  const auto inked = [&](const campaign::Link& link) { return style(Ink::green, link.shown()); };
  return folded_lines(campaign::rewrite_links(markdown, inked), indent, std::min(style.width, widest));
}

std::string show_entries(const Json& entries, const Style& style) {
  int indent = 0;
  for (const Json& entry : entries) indent = std::max(indent, display_width(entry.value("reference", "")) + 4);
  std::string text;
  std::string date;
  for (const Json& entry : entries) {
    std::string line = entry["line"];
    if (entry.contains("label")) {
      line = style(Ink::bold, fmt::format("{}: {}", entry.value("label", ""), line));
      if (!text.empty()) text += "\n";
    } else if (entry["date"] != std::exchange(date, entry["date"])) {
      text += style(Ink::blue, date) + "\n";
    }
    if (!entry.value("party", "").empty() && !line.empty()) line = entry.value("party", "") + ": " + line;
    if (!entry.value("dice", "").empty()) line += style(Ink::faint, fmt::format(" ({})", entry.value("dice", "")));
    std::string body = show_prose(line, indent, style);
    body += show_prose(entry.value("prose", ""), line.empty() ? indent : indent + 2, style);
    body.erase(0, indent);
    text += "  " + style(Ink::faint, pad_right(entry.value("reference", ""), indent - 2)) + body;
  }
  return text;
}

std::string given_words(const Json& arguments, const char* name) {
  return join(arguments.value(name, std::vector<std::string>()), " ");
}

std::optional<std::string> given_prose(const Json& arguments) {
  if (arguments.contains("file") && arguments.contains("text")) throw InputError("give the text or --file, not both");
  if (arguments.contains("file")) return campaign::checked_prose(arguments["file"].value("text", ""));
  if (arguments.contains("text")) return campaign::checked_prose(given_words(arguments, "text"));
  return std::nullopt;
}

std::string revised_prose(const std::string& old, const Json& arguments) {
  const std::optional<std::string> prose = given_prose(arguments);
  if (!prose) return old;
  if (arguments.value("was", old) != old) {
    throw InputError("these words were changed elsewhere while you wrote",
                     "Nothing was replaced. Copy what you wrote, and look at the text again.");
  }
  return arguments.value("replace", false) ? *prose : campaign::checked_prose(old + "\n\n" + *prose);
}

}  // namespace muster::app::annals
