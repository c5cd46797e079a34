#include <fmt/format.h>

#include <utility>

#include "base/embedded.h"
#include "base/text.h"
#include "formats/annals/chronicle.h"
#include "formats/annals/markdown.h"
#include "formats/data_url.h"

namespace muster::formats {
namespace {

// The page's own typefaces. A browser takes each letter from the first file of a family that has it.
std::string font_faces() {
  struct Face {
    std::string_view file;
    std::string_view rule;
  };
  std::string css;
  for (const auto& [file, rule] :
       {Face{"alegreya-latin-wght-normal", "Text;font-weight:400 900"},
        Face{"alegreya-latin-wght-italic", "Text;font-weight:400 900;font-style:italic"},
        Face{"alegreya-latin-ext-wght-normal", "Accents;font-weight:400 900"},
        Face{"alegreya-latin-ext-wght-italic", "Accents;font-weight:400 900;font-style:italic"},
        Face{"im-fell-english-sc-latin-400-normal", "Titles"}}) {
    for (const EmbeddedFile& font : embedded_files(fmt::format("page/assets/{}", file))) {
      if (!font.name.ends_with(".woff2")) continue;
      css += fmt::format("@font-face{{font-family:{};src:url({})}}\n", rule, data_url("font/woff2", font.bytes));
    }
  }
  return css;
}

class BookWriter {
 public:
  BookWriter(const Chronicle& chronicle, bool with_dice) : chronicle_(chronicle), with_dice_(with_dice) {
    for (const ToldPage& page : chronicle.pages) {
      if (has_matter(page)) anchors_.emplace(campaign::page_key(page.name), anchors_.size());
    }
  }

  std::string write() && {
    for (const ToldBook& book : chronicle_.books) write_book(book);
    write_muster_roll();
    for (const char* kind : {"person", "place", "faction", "thing"}) write_pages(kind);
    return fmt::format(
        "<!doctype html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n"
        "<title>The annals of {0}</title>\n<style>\n{1}{2}</style></head><body>\n"
        "<header><p>The annals of</p><h1>{0}</h1><p class=\"span\">{3} to {4}</p></header>\n"
        "<nav><h2>Contents</h2><ul>\n{5}</ul></nav>\n<main>\n{6}</main></body></html>\n",
        html_escaped(chronicle_.company), font_faces(), embedded_file("data/book.css").value(),
        html_escaped(chronicle_.first_date), html_escaped(chronicle_.last_date), contents_, body_);
  }

 private:
  static bool has_matter(const ToldPage& page) { return !page.prose.empty() || !page.portrait.bytes.empty(); }

  std::string linked(const campaign::Link& link) const {
    const auto anchor = anchors_.find(campaign::page_key(link.page));
    if (anchor == anchors_.end()) return html_escaped(link.shown());
    return fmt::format("<a href=\"#page-{}\">{}</a>", anchor->second, html_escaped(link.shown()));
  }

  std::string line(std::string_view text) const {
    return line_html(text, [&](const auto& link) { return linked(link); });
  }

  void write_prose(std::string_view markdown, std::string_view classes = "prose") {
    if (markdown.empty()) return;
    const std::string html = markdown_html(markdown, [&](const auto& link) { return linked(link); }, 4);
    body_ += fmt::format("<div class=\"{}\">{}</div>\n", classes, html);
  }

  void write_heading(std::string_view tag, std::string_view classes, std::string_view label, std::string_view title) {
    const std::string words = fmt::format("<span>{}</span> {}", label, html_escaped(title));
    contents_ += fmt::format("<li class=\"{}\"><a href=\"#part-{}\">{}</a></li>\n", classes, ++parts_, words);
    body_ += fmt::format("<{0} class=\"{1}\" id=\"part-{2}\">{3}</{0}>\n", tag, classes, parts_, words);
  }

  void write_battle(const Json& battle) {
    body_ +=
        fmt::format("<div class=\"battle\"><table><caption>{}</caption>\n", html_escaped(battle.value("title", "")));
    body_ += "<tr><th>Side<th>Unit<th class=\"figure\">Began<th class=\"figure\">Ended<th>Fate\n";
    for (const Json& unit : battle.at("units")) {
      body_ += fmt::format("<tr><td>{}<td>{}<td class=\"figure\">{}<td class=\"figure\">{}<td>{}\n",
                           html_escaped(unit.value("side", "")), html_escaped(unit.value("name", "")),
                           unit.value("start", 0), unit.value("strength", 0), html_escaped(unit.value("state", "")));
    }
    body_ += "</table>\n";
    for (const Json& event : battle.at("events")) {
      if (!with_dice_ && event.at("type") != "note") continue;
      body_ += fmt::format("<p class=\"{}\">{}</p>\n", html_escaped(event.value("type", "")),
                           html_escaped(event_text(event)));
    }
    body_ += "</div>\n";
  }

  void write_day(const ToldDay& day, bool& opens_chapter) {
    body_ += fmt::format("<p class=\"date\">{}</p>\n", html_escaped(day.date));
    for (const ToldEntry& entry : day.entries) {
      if (!entry.line.empty()) {
        body_ += "<p class=\"line\">";
        if (!entry.party.empty()) body_ += fmt::format("<b>{}.</b> ", html_escaped(entry.party));
        body_ += line(entry.line);
        if (with_dice_ && !entry.dice.empty())
          body_ += fmt::format(" <span class=\"dice\">{}</span>", html_escaped(entry.dice));
        body_ += "</p>\n";
      }
      if (!entry.battle.is_null()) write_battle(entry.battle);
      if (!entry.prose.empty())
        write_prose(entry.prose, std::exchange(opens_chapter, false) ? "prose opening" : "prose");
    }
  }

  void write_book(const ToldBook& book) {
    if (book.number > 0) write_heading("h2", "book", book_label(book.number), book.title);
    write_prose(book.prose, "prose epigraph");
    for (const ToldChapter& chapter : book.chapters) {
      if (chapter.number > 0)
        write_heading(book.number > 0 ? "h3" : "h2", "chapter", chapter_label(chapter.number), chapter.title);
      write_prose(chapter.prose, "prose epigraph");
      bool opens_chapter = true;
      for (const ToldDay& day : chapter.days) write_day(day, opens_chapter);
    }
  }

  void write_muster_roll() {
    if (chronicle_.units.empty() && chronicle_.people.empty() && chronicle_.stores.empty()) return;
    write_heading("h2", "appendix", "", "The muster roll");
    body_ += fmt::format("<p class=\"date\">{}</p>\n<dl>\n", html_escaped(chronicle_.last_date));
    const auto row = [&](const std::string& name, const std::string& description) {
      body_ += fmt::format("<dt>{}<dd>{}\n", name, description);
    };
    for (const ToldUnit& unit : chronicle_.units) {
      const std::string captain = unit.captain.empty() ? "" : ", under " + line(campaign::link_to(unit.captain));
      const std::string party = unit.party.empty() ? "" : fmt::format(" ({})", html_escaped(unit.party));
      row(line(campaign::link_to(unit.name)), fmt::format("{}{}{}", html_escaped(unit.description), captain, party));
    }
    body_ += "</dl><dl>\n";
    for (const ToldPerson& person : chronicle_.people)
      row(line(campaign::link_to(person.name)), html_escaped(person.description));
    body_ += "</dl><dl>\n";
    for (const auto& [store, amount] : chronicle_.stores) row(html_escaped(store), html_escaped(amount));
    body_ += "</dl>\n";
  }

  void write_pages(std::string_view kind) {
    bool headed = false;
    for (const ToldPage& page : chronicle_.pages) {
      if (page.kind != kind || !has_matter(page)) continue;
      if (!std::exchange(headed, true)) write_heading("h2", "appendix", "", kind_heading(kind));
      body_ += fmt::format("<article id=\"page-{}\">", anchors_.at(campaign::page_key(page.name)));
      if (!page.portrait.bytes.empty()) {
        body_ += fmt::format("<img alt=\"\" src=\"{}\">",
                             html_escaped(data_url(page.portrait.media_type, page.portrait.bytes)));
      }
      body_ += fmt::format("<h3>{}</h3>\n", html_escaped(page.name));
      write_prose(page.prose);
      body_ += "</article>\n";
    }
  }

  const Chronicle& chronicle_;
  bool with_dice_;
  std::map<std::string, std::size_t> anchors_;  // by page key
  int parts_ = 0;
  std::string contents_;
  std::string body_;
};

}  // namespace

std::string html_book(const Chronicle& chronicle, bool with_dice) { return BookWriter(chronicle, with_dice).write(); }

}  // namespace muster::formats
