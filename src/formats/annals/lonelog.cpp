#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "formats/annals/chronicle.h"
#include "formats/annals/markdown.h"

// A chapter is a session and a day is a scene. Notation stands in code blocks, and the player's prose between them.
namespace muster::formats {
namespace {

// Text that can neither open, close nor divide a tag, and keeps to its line.
std::string field(std::string_view text) { return campaign::page_name(text); }

std::string lonelog_status(const Json& unit) {
  const std::string state = unit.value("state", "");
  if (state == "steady") return unit.value("strength", 0) == unit.value("start", 0) ? "Fresh" : "Steady";
  if (state == "shaken") return "Wavering";
  return state == "routed" ? "Routed" : state;
}

class BattleNotation {
 public:
  explicit BattleNotation(const Json& battle) : battle_(battle), kind_(battle.value("kind", "")) {}

  std::string write() && {
    const std::string_view block = kind_ == "duel" ? "COMBAT" : "BATTLE";
    text_ = fmt::format("[{}]\n", block);
    if (kind_ != "duel") write_forces();
    for (const Json& unit : battle_.at("units"))
      text_ += tag(unit.value("name", ""), strength(unit.value("start", 0)) + "|Fresh") + "\n";
    for (const Json& event : battle_.at("events")) write_event(event);
    text_ += fmt::format("[/{}]\n", block);
    for (const Json& unit : battle_.at("units")) {
      text_ +=
          "=> " + tag(unit.value("name", ""), strength(unit.value("strength", 0)) + "|" + lonelog_status(unit)) + "\n";
    }
    return std::move(text_);
  }

 private:
  std::string tag(std::string_view name, std::string_view fields) const {
    return fmt::format("[{}:{}|{}]", kind_ == "duel" ? "F" : "Unit", field(name), fields);
  }

  std::string strength(int left) const {
    if (kind_ == "duel") return left > 0 ? "standing" : "fallen";
    return fmt::format("{}{}", kind_ == "mass" ? "SP " : "×", left);
  }

  void write_forces() {
    text_ += fmt::format("[Scenario:{}|{}]\n", field(battle_.value("title", "Battle")), kind_);
    for (const Json& side : battle_.at("sides")) {
      const auto is_its = [&](const Json& unit) { return unit.at("side") == side.at("name"); };
      text_ += fmt::format("[Force:{}|{}]\n", field(side.value("name", "")),
                           counted(std::ranges::count_if(battle_.at("units"), is_its), "unit"));
    }
  }

  void write_roll(const Json& event) {
    const std::string result = field(event.value("result", ""));
    text_ += fmt::format("d: {} {}{}{}\n", field(event.value("purpose", "")), field(event.value("dice", "")),
                         result.empty() ? "" : " -> ", result);
  }

  void write_event(const Json& event) {
    const std::string type = event.value("type", "");
    const std::string unit = event.value("unit", "");
    std::string told = field(event.value("text", ""));
    if (type == "order" && told.starts_with(field(unit) + ": ")) told.erase(0, field(unit).size() + 2);
    if (type == "round") {
      text_ += fmt::format("\n{}{}\n", kind_ == "duel" ? "Rd" : "Tn", event.value("round", 0));
    } else if (type == "roll") {
      write_roll(event);
    } else if (type == "order" || type == "move" || type == "stance" || type == "hero") {
      text_ += unit.empty() ? fmt::format("@ {}\n", told) : fmt::format("@({}) {}\n", field(unit), told);
    } else if (type == "note" || type == "reason" || type == "ruling") {
      text_ += fmt::format("({}: {})\n", type, told);
    } else if (type == "loss") {
      text_ += fmt::format("=> {} {}\n", told, tag(unit, strength(event.value("strength", 0))));
    } else if (type == "shaken" || type == "rallied" || type == "routed") {
      text_ += fmt::format("=> {} {}\n", told,
                           tag(unit, type == "shaken"    ? "Wavering"
                                     : type == "rallied" ? "Rallied"
                                                         : "Routed"));
    } else if (!told.empty()) {
      text_ += fmt::format("=> {}\n", told);
    }
  }

  const Json& battle_;
  std::string kind_;
  std::string text_;
};

std::string store_tag(const std::string& store, std::string_view amount, bool is_change) {
  if (store == "coin") return fmt::format("[Wealth:coin{}{}]", is_change ? "" : " ", amount);
  return fmt::format("[Inv:{}{}{}]", field(store), is_change ? "" : "|", amount);
}

class LonelogWriter {
 public:
  explicit LonelogWriter(const Chronicle& chronicle) : chronicle_(chronicle) {
    for (const ToldPage& page : chronicle.pages) kinds_[campaign::page_key(page.name)] = page.kind;
  }

  std::string write() && {
    // A JSON string is a YAML string too.
    text_ = fmt::format(
        "---\ntitle: {}\nruleset: Muster\nsetting_dates: {}\n---\n\n# {}\n\n", Json(chronicle_.company).dump(),
        Json(chronicle_.first_date + " to " + chronicle_.last_date).dump(), markdown_escaped(chronicle_.company));
    for (const ToldBook& book : chronicle_.books) {
      for (const ToldChapter& chapter : book.chapters) write_session(book, chapter);
    }
    write_standing_state();
    return std::move(text_);
  }

 private:
  // A name's first mention is a tag, and each later one refers back to it.
  std::string tagged(const campaign::Link& link) {
    const std::string key = campaign::page_key(link.page);
    const auto kind = kinds_.find(key);
    if (kind == kinds_.end() || kind->second == "thing") return field(link.shown());
    const std::string_view type = kind->second == "person" ? "N" : kind->second == "place" ? "L" : "Force";
    return fmt::format("[{}{}:{}]", std::exchange(mentioned_[key], true) ? "#" : "", type, field(link.page));
  }

  std::string line(std::string_view text) {
    // The stops keep `field` from trimming the spaces beside a link.
    const auto stretch = [](std::string_view words) {
      const std::string stopped = field(fmt::format(".{}.", words));
      return stopped.substr(1, stopped.size() - 2);
    };
    return campaign::rewrite_links(text, [&](const auto& link) { return tagged(link); }, stretch);
  }

  void note_entry(const ToldEntry& entry) {
    if (!entry.battle.is_null()) notation_ += BattleNotation(entry.battle).write();
    const std::string told = line(entry.line);
    const std::string actor = entry.party.empty() ? "@" : fmt::format("@({})", field(entry.party));
    const auto asked = entry.kind == "oracle" ? told.find('?') : std::string::npos;
    if (asked != std::string::npos) {
      notation_ +=
          fmt::format("? {}\n-> {}", told.substr(0, asked + 1), trim(std::string_view(told).substr(asked + 1)));
      notation_ += entry.dice.empty() ? "\n" : fmt::format(" ({})\n", field(entry.dice));
    } else if (!entry.dice.empty()) {
      notation_ += fmt::format("d: {} -> {}\n", field(entry.dice), told);
    } else if (!told.empty()) {
      notation_ += fmt::format("{} {}\n", entry.battle.is_null() ? actor : "=>", told);
    }
  }

  void note_stores(const ToldDay& day) {
    std::vector<std::string> changes;
    changes.reserve(day.store_changes.size());
    for (const auto& [store, change] : day.store_changes)
      changes.push_back(store_tag(store, fmt::format("{:+}", change), true));
    if (!changes.empty()) notation_ += fmt::format("=> {}\n", join(changes, " "));
  }

  void close_notation() {
    if (!notation_.empty()) text_ += fmt::format("```\n{}```\n\n", std::exchange(notation_, {}));
  }

  void write_prose(std::string_view markdown) {
    if (markdown.empty()) return;
    close_notation();
    text_ += campaign::without_links(markdown) + "\n\n";
  }

  void write_session(const ToldBook& book, const ToldChapter& chapter) {
    text_ += fmt::format("## Session {}", ++sessions_);
    text_ += chapter.title.empty() ? "\n\n" : fmt::format(" — {}\n\n", markdown_escaped(chapter.title));
    if (book.number > 0) text_ += fmt::format("*{}*\n\n", markdown_escaped(heading_of(book)));
    if (&chapter == &book.chapters.front()) write_prose(book.prose);
    write_prose(chapter.prose);
    for (const ToldDay& day : chapter.days) {
      text_ += fmt::format("### S{} *{}*\n\n", ++scenes_, markdown_escaped(day.date));
      for (const ToldEntry& entry : day.entries) {
        note_entry(entry);
        write_prose(entry.prose);
      }
      note_stores(day);
      close_notation();
    }
  }

  void write_standing_state() {
    notation_ = fmt::format("[CAMPAIGN]\n[Force:{}|{}]\n", field(chronicle_.company),
                            counted(std::ssize(chronicle_.units), "unit"));
    for (const ToldUnit& unit : chronicle_.units) {
      notation_ += fmt::format("[Unit:{}|×{}|{}", field(unit.name), unit.count, field(unit.description));
      notation_ += unit.captain.empty() ? "]\n" : fmt::format("|Captain: {}]\n", field(unit.captain));
    }
    for (const ToldPerson& person : chronicle_.people)
      notation_ += fmt::format("[N:{}|{}]\n", field(person.name), field(person.description));
    for (const auto& [store, amount] : chronicle_.stores) notation_ += store_tag(store, amount, false) + "\n";
    notation_ += "[/CAMPAIGN]\n";
    close_notation();
  }

  const Chronicle& chronicle_;
  std::map<std::string, std::string> kinds_;  // by page key
  std::map<std::string, bool> mentioned_;
  int sessions_ = 0;
  int scenes_ = 0;
  std::string notation_;
  std::string text_;
};

}  // namespace

std::string lonelog(const Chronicle& chronicle) { return LonelogWriter(chronicle).write(); }

}  // namespace muster::formats
