#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "base/cutting.h"
#include "base/text.h"
#include "formats/annals/chronicle.h"
#include "formats/annals/markdown.h"

namespace muster::formats {
namespace {

// Obsidian slows on a longer note, so a longer chapter goes on in another.
constexpr std::size_t fullest_note = 200'000;

bool is_windows_device(std::string_view stem) {
  const std::string word = fold(trim(stem.substr(0, stem.find('.'))));
  const bool is_port = word.size() == 4 && (word.starts_with("com") || word.starts_with("lpt")) &&
                       parse_integer(word.substr(3)).has_value();
  return is_port || word == "con" || word == "prn" || word == "aux" || word == "nul";
}

class VaultWriter {
 public:
  explicit VaultWriter(const Chronicle& chronicle) : chronicle_(chronicle) {
    // A page whose name is fit for a file keeps it, whatever other name is mended into the same.
    for (const bool fit : {true, false}) {
      for (const ToldPage& page : chronicle.pages) {
        if ((file_stem(page.name) == page.name) == fit) stems_[campaign::page_key(page.name)] = claim(page.name);
      }
    }
  }

  std::map<std::string, std::string> write() && {
    contents_ = fmt::format("# {}\n\n{} to {}\n\n", markdown_escaped(chronicle_.company),
                            markdown_escaped(chronicle_.first_date), markdown_escaped(chronicle_.last_date));
    const std::string contents_stem = claim("The annals of " + chronicle_.company);
    write_muster_roll();
    for (const ToldBook& book : chronicle_.books) write_book(book);
    for (const ToldPage& page : chronicle_.pages) write_page(page);
    files_[contents_stem + ".md"] = std::move(contents_);
    return std::move(files_);
  }

 private:
  // Obsidian finds a note by its stem alone, in any case, so no two in the vault share one.
  std::string claim(std::string_view name) {
    const std::string wanted = file_stem(name);
    std::string stem = wanted;
    int& namesakes = namesakes_[fold(wanted)];
    while (!claimed_.insert(fold(stem)).second) stem = fmt::format("{} {}", wanted, ++namesakes + 1);
    return stem;
  }

  std::string linked(const campaign::Link& link) const {
    const auto known = stems_.find(campaign::page_key(link.page));
    const std::string stem = known == stems_.end() ? file_stem(link.page) : known->second;
    if (stem == link.page) return std::string(link.typed);
    const std::string_view bar = link.typed.find("\\|") == std::string_view::npos ? "|" : "\\|";
    return fmt::format("[[{}{}{}]]", stem, bar, link.shown());
  }

  std::string prose(std::string_view markdown) const {
    if (markdown.empty()) return {};
    return campaign::rewrite_links(markdown, [&](const auto& link) { return linked(link); }) + "\n\n";
  }

  std::string line(std::string_view text) const {
    return campaign::rewrite_links(text, [&](const auto& link) { return linked(link); }, markdown_escaped);
  }

  std::string named(const std::string& name) const {
    return stems_.contains(campaign::page_key(name)) ? line(campaign::link_to(name)) : markdown_escaped(name);
  }

  std::string battle_callout(const Json& battle) const {
    std::string text = fmt::format("> [!example]- {}\n", markdown_escaped(battle.value("title", "The battle")));
    for (const Json& event : battle.at("events")) {
      const std::string told = markdown_escaped(event_text(event));
      if (event.at("type") == "round") {
        text += fmt::format(">\n> **{}**\n", told);
      } else if (!told.empty()) {
        text += fmt::format("> - {}\n", told);
      }
    }
    return text + "\n";
  }

  std::string entry_text(const ToldEntry& entry) const {
    std::string text;
    if (!entry.line.empty()) {
      const std::string party = entry.party.empty() ? "" : fmt::format("**{}:** ", markdown_escaped(entry.party));
      const std::string dice = entry.dice.empty() ? "" : fmt::format(" *({})*", markdown_escaped(entry.dice));
      text = fmt::format("> {}{}{}\n\n", party, line(entry.line), dice);
    }
    if (!entry.battle.is_null()) text += battle_callout(entry.battle);
    return text + prose(entry.prose);
  }

  void write_chapter(const ToldBook& book, const ToldChapter& chapter) {
    const std::string folder = book.number == 0 ? "Annals" : "Annals/" + file_stem(heading_of(book));
    const std::string title = chapter.number == 0 ? "Opening" : heading_of(chapter);
    std::string* note = nullptr;
    const auto begin_note = [&] {
      const std::string stem = claim(trim(book_label(book.number) + " " + title));
      contents_ +=
          fmt::format("- [[{}|{}{}]]\n", stem, campaign::page_name(title), note == nullptr ? "" : ", continued");
      note = &files_[fmt::format("{}/{}.md", folder, stem)];
      *note = fmt::format("# {}\n\n", markdown_escaped(title));
    };
    begin_note();
    *note += prose(chapter.prose);
    for (const ToldDay& day : chapter.days) {
      for (const ToldEntry& entry : day.entries) {
        const bool full = note->size() > fullest_note;
        if (full) begin_note();
        if (full || &entry == &day.entries.front()) *note += fmt::format("## {}\n\n", markdown_escaped(day.date));
        *note += entry_text(entry);
      }
    }
  }

  void write_book(const ToldBook& book) {
    contents_ += fmt::format("\n## {}\n\n", book.number == 0 ? "Annals" : markdown_escaped(heading_of(book)));
    contents_ += prose(book.prose);
    for (const ToldChapter& chapter : book.chapters) write_chapter(book, chapter);
  }

  void write_page(const ToldPage& page) {
    const std::string& stem = stems_.at(campaign::page_key(page.name));
    // A JSON string is a YAML string too.
    std::string text = fmt::format("---\ntags: [{}]\n", page.kind);
    if (stem != page.name) text += fmt::format("aliases: [{}]\n", Json(page.name).dump());
    text += "---\n\n";
    if (!page.portrait.bytes.empty()) {
      const std::string& type = page.portrait.media_type;
      const std::string picture = fmt::format("{}.{}", stem, type.substr(type.find('/') + 1));
      files_["Portraits/" + picture] = page.portrait.bytes;
      text += fmt::format("![[{}|240]]\n\n", picture);
    }
    files_[fmt::format("{}/{}.md", kind_heading(page.kind), stem)] = text + prose(page.prose);
  }

  void write_muster_roll() {
    std::string text = fmt::format("# Muster roll\n\nOn {}.\n\n## Units\n\n", markdown_escaped(chronicle_.last_date));
    for (const ToldUnit& unit : chronicle_.units) {
      text += fmt::format("- {}: {}", named(unit.name), markdown_escaped(unit.description));
      if (!unit.captain.empty()) text += ", under " + named(unit.captain);
      text += unit.party.empty() ? "\n" : fmt::format(" ({})\n", markdown_escaped(unit.party));
    }
    text += "\n## People\n\n";
    for (const ToldPerson& person : chronicle_.people) {
      text += fmt::format("- {}: {}\n", named(person.name), markdown_escaped(person.description));
    }
    text += "\n## Stores\n\n";
    for (const auto& [store, amount] : chronicle_.stores) {
      text += fmt::format("- {}: {}\n", markdown_escaped(store), markdown_escaped(amount));
    }
    const std::string stem = claim("Muster roll");
    files_[stem + ".md"] = text;
    contents_ += fmt::format("[[{}]]\n", stem);
  }

  const Chronicle& chronicle_;
  std::map<std::string, std::string> stems_;  // by page key
  std::set<std::string> claimed_;
  std::map<std::string, int> namesakes_;
  std::string contents_;
  std::map<std::string, std::string> files_;
};

}  // namespace

std::string file_stem(std::string_view name) {
  constexpr std::size_t longest_stem = 120;
  constexpr std::string_view forbidden = "\\/:*?\"<>|#^[]\x7f";
  std::string stem(name);
  std::ranges::replace_if(stem, [&](char letter) { return forbidden.find(letter) != std::string_view::npos; }, ' ');
  stem = campaign::page_name(stem);
  stem.erase(0, stem.find_first_not_of(". "));
  stem.resize(first_bytes(stem, longest_stem).size());
  stem.erase(stem.find_last_not_of(". ") + 1);
  if (stem.empty()) return "Unnamed";
  return is_windows_device(stem) ? "_" + stem : stem;
}

std::map<std::string, std::string> obsidian_vault(const Chronicle& chronicle) { return VaultWriter(chronicle).write(); }

}  // namespace muster::formats
