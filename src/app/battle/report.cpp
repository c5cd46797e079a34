#include "app/battle/report.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/text.h"
#include "formats/annals/markdown.h"

namespace muster::app {
namespace {

std::string text_at(const Json& object, const char* key) { return object.value(key, ""); }

Ink ink_of(const std::string& band) {
  return band == "green" ? Ink::green : band == "yellow" ? Ink::yellow : band == "red" ? Ink::red : Ink::grey;
}

// Full boxes are strength, hatched ones recoverable loss, and empty ones lost.
std::string track(const Json& unit, const Style& style) {
  constexpr std::int64_t longest = 20;
  const std::int64_t strength = unit["strength"];
  const std::int64_t whole = std::max<std::int64_t>({unit["start"], strength, 1});
  const std::int64_t boxes = std::min(longest, whole);
  const auto boxes_for = [&](std::int64_t points) { return (points * boxes + whole - 1) / whole; };
  std::string drawn;
  for (std::int64_t box = 0; box < boxes; ++box) {
    drawn += box < boxes_for(strength) ? "■" : box < boxes_for(strength + unit.value("recoverable", 0)) ? "▨" : "□";
  }
  return style(ink_of(unit["band"]), drawn);
}

std::string strength_text(const Json& unit) {
  return fmt::format("{}/{} {}", with_commas(unit["strength"]), with_commas(unit["start"]), text_at(unit, "band"));
}

std::string condition(const Json& view, const Json& unit, bool with_place = true) {
  std::vector<std::string> words;
  const bool on_field = unit["state"] == "steady" || unit["state"] == "shaken";
  if (unit["reserve"] == true) words.push_back(fmt::format("arrives in round {}", unit["arrives"].dump()));
  if (unit["state"] != "steady" || view["kind"] == "duel")
    words.push_back(unit.contains("merged") ? "merged" : text_at(unit, "state"));
  if (unit.contains("fate")) words.push_back(unit["fate"]);
  if (unit.value("injuries", 0) > 0) words.push_back(counted(unit["injuries"], "injury", "injuries"));
  if (unit["recoverable"] > 0) words.push_back(unit["recoverable"].dump() + " recoverable");
  if (view["kind"] == "mass" && unit["casualties"] > 0)
    words.push_back(counted(unit["casualties"], "casualty", "casualties"));
  if (!on_field || view["finished"] == true) return join(words, ", ");
  if (with_place && view["field"]["kind"] != "open") words.push_back("at " + text_at(unit, "zone"));
  if (unit.contains("bound_for")) words.push_back("bound for " + text_at(unit, "objective"));
  if (unit.contains("target")) words.push_back("sent after " + text_at(unit, "target"));
  for (const char* flag : {"hidden", "surprised", "flanking", "fortified", "inspired"}) {
    if (unit.value(flag, false)) words.emplace_back(flag);
  }
  if (unit["cover"] > 0) words.emplace_back("in cover");
  if (!unit.value("in_command", true) && unit["reserve"] == false) words.emplace_back("out of command");
  if (!unit["engaged"].empty()) words.push_back("fighting " + join(unit["engaged"], " and "));
  return join(words, ", ");
}

std::string kind_title(const Json& view) {
  return view["kind"] == "mass" ? "Mass battle" : view["kind"] == "duel" ? "Duel" : "Skirmish";
}

// The dice that score are picked out by ink and by standing before the bar.
std::string faces_text(const Json& handful, const Style& style) {
  if (!handful.contains("faces")) return "";
  std::vector<int> faces = handful["faces"];
  if (!handful.contains("succeeds_on")) return style(Ink::bold, fmt::format("[{}]", fmt::join(faces, " ")));
  std::ranges::sort(faces, std::greater());
  const auto misses = std::ranges::find_if(faces, [&](int face) { return face < handful["succeeds_on"]; });
  const auto run_text = [&](auto first, auto last) {
    constexpr std::size_t most_written_out = 30;
    if (faces.size() <= most_written_out) return fmt::format("{}", fmt::join(first, last, " "));
    std::vector<std::string> tallies;
    for (; first != last; first += std::count(first, last, *first))
      tallies.push_back(fmt::format("{}×{}", *first, std::count(first, last, *first)));
    return join(tallies, " ");
  };
  const char* bar = misses == faces.begin() ? "| " : misses == faces.end() ? " |" : " | ";
  return "[" + style(Ink::bold, run_text(faces.begin(), misses)) + bar +
         style(Ink::faint, run_text(misses, faces.end())) + "]";
}

std::vector<std::string> roll_lines(const Json& event, const Style& style) {
  std::vector<std::string> lines;
  for (const Json& handful : event["handfuls"]) {
    const std::string faces = faces_text(handful, style);
    const std::string sum =
        handful.contains("sum") ? (handful.contains("succeeds_on") ? " " : " = ") + text_at(handful, "sum") : "";
    lines.push_back(text_at(handful, "text") + ":" + (faces.empty() ? "" : " ") + faces + sum);
  }
  if (const std::string result = text_at(event, "result"); !result.empty())
    lines.back() += " → " + style(Ink::bold, result);
  return lines;
}

std::string show_event(const Json& event, const Style& style) {
  const std::string type = event["type"];
  const std::string text = event["text"];
  if (type == "round") return "\n" + style(Ink::bold, text) + "\n";
  if (type == "end") return "\n" + style(Ink::bold, text) + "\n";
  if (type == "roll") return fmt::format("  {}\n      {}\n", text, join(roll_lines(event, style), "\n      "));
  if (event.contains("band")) return fmt::format("      {}  {} {}\n", text, track(event, style), strength_text(event));
  const bool grave =
      type == "routed" || type == "destroyed" || type == "down" || type == "withdrawn" || type == "surrendered";
  const bool unsettling = type == "shaken" || type == "panic" || type == "repulsed" || type == "revealed";
  const bool aside = type == "ruling" || type == "hero" || type == "reason";
  return "  " + style(grave ? Ink::red : unsettling ? Ink::yellow : aside ? Ink::blue : Ink::plain, text) + "\n";
}

template <class Row>
std::string by_side(const Json& view, const Style& style, Row row_of) {
  std::vector<std::vector<std::string>> rows;
  for (const Json& side : view["sides"]) {
    std::string heading = style(Ink::bold, text_at(side, "name"));
    const auto add = [&](std::vector<std::string> row) {
      row.insert(row.begin(), std::exchange(heading, ""));
      rows.push_back(std::move(row));
    };
    for (const Json& unit : view["units"]) {
      if (unit["side"] == side["name"]) add(row_of(unit));
    }
    for (const Json& commander : view["commanders"]) {
      if (commander["side"] != side["name"]) continue;
      add({commander["name"],
           commander["lost"] == true ? "off the field" : "commander, L " + commander["leadership"].dump()});
    }
    for (const Json& hero : view["heroes"]) {
      std::vector<std::string> resources = {"hero"};
      for (const auto& [name, left] : hero["resources"].items()) resources.push_back(left.dump() + " " + name);
      if (hero["side"] == side["name"]) add({hero["name"], join(resources, ", ")});
    }
  }
  return columns(rows, "  ");
}

std::string odds_text(const Json& outcomes) {
  std::vector<std::string> odds;
  for (const Json& outcome : outcomes) odds.push_back(text_at(outcome, "label") + " " + percent(outcome["chance"]));
  return join(odds, " · ");
}

std::string decision_lines(const Json& prompt, const Style& style) {
  constexpr std::size_t most_listed = 20;
  if (prompt["question"] == "round") return "";
  constexpr std::size_t most_with_every_move = 8;
  std::string text;
  std::vector<std::string> moves;
  int unlisted = 0;
  for (const Json& choice : prompt["choices"]) {
    const bool standing = choice["standing"];
    if (!standing && choice["act"] == "move" && prompt["choices"].size() > most_with_every_move) {
      moves.push_back(choice["zone"]);
    } else if (!standing && choice["index"] >= most_listed) {
      ++unlisted;
    } else {
      text += fmt::format("  {:>2}  {}{}{}\n", choice["index"].get<int>() + 1, text_at(choice, "label"),
                          choice.contains("odds") ? "  " + style(Ink::faint, odds_text(choice["odds"])) : "",
                          standing ? style(Ink::faint, "  (Enter)") : "");
    }
  }
  std::ranges::sort(moves);
  if (!moves.empty()) text += wrapped("or type move and one of: " + join(moves, ", "), style, "      ");
  if (unlisted > 0) text += fmt::format("      and {} more, by name\n", unlisted);
  return text;
}

}  // namespace

std::string show_heading(const Json& view, const Style& style) {
  const std::string notes = text_at(view, "notes");
  return fmt::format("{}\n{}\n{}", style(Ink::bold, text_at(view, "title")),
                     style(Ink::faint, fmt::format("{} · seed {}", kind_title(view), view["seed"].dump())),
                     notes.empty() ? "" : notes + "\n");
}

std::string show_units(const Json& view, const Style& style) {
  std::string text = by_side(view, style, [&](const Json& unit) -> std::vector<std::string> {
    if (view["kind"] == "duel") return {unit["name"], condition(view, unit)};
    return {unit["name"], track(unit, style), strength_text(unit), condition(view, unit)};
  });
  if (view["field"].value("gap", 0) > 0 && view["finished"] == false)
    text += fmt::format("  Distance {}.\n", view["field"]["gap"].dump());
  for (const Json& goal : view["finished"] == true ? Json::array() : view["goals"]) {
    const bool under_way = goal["held"] > 0 && goal["hold"] > 1;
    text += fmt::format("  {}{}.\n", text_at(goal, "text"), under_way ? " (" + goal["held"].dump() + " so far)" : "");
  }
  return text;
}

std::string show_forces(const Json& view, const Style& style) {
  return by_side(view, style, [&](const Json& unit) -> std::vector<std::string> {
    const bool as_drawn_up = view["round"] == 0 && view["kind"] != "duel";
    return {unit["name"], unit["description"],
            as_drawn_up ? condition(view, unit, view["field"]["kind"] == "zones") : ""};
  });
}

std::string show_events(const Json& events, const Style& style) {
  std::string text;
  for (const Json& event : events) text += show_event(event, style);
  return text;
}

std::string dice_thrown(Json event) {
  event.erase("result");
  return join(roll_lines(event, {}), "; ");
}

std::string show_prompt(const Json& view, const Style& style) {
  const Json& prompt = view["prompt"];
  const std::string heading = style(Ink::bold, text_at(prompt, "text"));
  if (prompt["kind"] == "end") return heading + "\n";
  if (prompt["kind"] == "decision") return heading + "\n" + decision_lines(prompt, style);
  const std::string odds = odds_text(prompt["odds"]);
  const Json& stage = prompt["stage"];
  const std::string how =
      stage.contains("counts")
          ? fmt::format("type {}, or: {} N", counted(stage["dice"], "face"), text_at(stage, "counts"))
          : fmt::format("type {}", stage["dice"] == 1 ? "the face" : "both faces");
  return fmt::format("{}\n  {}\n{}  {}\n", heading, text_at(stage, "text"), odds.empty() ? "" : "  " + odds + "\n",
                     style(Ink::faint, "Enter rolls; or " + how));
}

std::string show_report(const Json& view, const Style& style) {
  const std::string stopped =
      view["finished"] == true ? "" : fmt::format("\nUndecided after {}.\n", counted(view["round"], "round"));
  return fmt::format("{}\n{}\n{}{}{}", show_heading(view, style), show_forces(view, style),
                     show_events(view["events"], style), stopped, show_units(view, style));
}

std::string markdown_report(const Json& view) {
  const auto plain = [](const std::string& text) { return formats::markdown_escaped(text); };
  std::string text =
      fmt::format("# {}\n\n{}, seed {}.\n\n", plain(view["title"]), kind_title(view), view["seed"].dump());
  if (!text_at(view, "notes").empty()) text += plain(view["notes"]) + "\n\n";
  text += "| Side | Unit | Raised as | Left | State |\n| --- | --- | --- | --- | --- |\n";
  for (const Json& unit : view["units"]) {
    text += fmt::format("| {} | {} | {} | {} | {} |\n", plain(unit["side"]), plain(unit["name"]),
                        plain(unit["description"]), strength_text(unit), plain(condition(view, unit)));
  }
  text += "\n";
  for (const Json& event : view["events"]) {
    const std::string line = plain(event["text"]);
    if (event["type"] == "round" || event["type"] == "end") {
      text += fmt::format("{}## {}\n\n", text.ends_with("\n\n") ? "" : "\n", line);
      continue;
    }
    text += "- " + line + (event.contains("band") ? ": " + strength_text(event) : "") + "\n";
    if (event["type"] != "roll") continue;
    for (const std::string& dice : roll_lines(event, {})) text += "  - " + plain(dice) + "\n";
  }
  return std::string(trim(text)) + "\n";
}

}  // namespace muster::app
