#include "app/dice/rolls.h"

#include <fmt/format.h>

#include <utility>

#include "base/text.h"

namespace muster::app {
namespace {

Json die_json(const dice::Pool& pool, const dice::RolledDie& die) {
  Json shown = Json::object();
  shown["face"] = die.face;
  shown["value"] = die.value;
  if (!die.rerolled.empty()) shown["rerolled"] = die.rerolled;
  if (die.exploded) shown["exploded"] = true;
  if (die.dropped) shown["dropped"] = true;
  if (pool.success && !die.dropped && pool.success->holds(die.value)) shown["success"] = true;
  return shown;
}

// Marks carry the meaning, so that it survives a pipe; ink only repeats them.
std::string show_die(const Json& die, const Style& style) {
  std::string text;
  std::string_view explosion = die.contains("exploded") ? "!" : "";
  for (const Json& face : die.value("rerolled", Json::array())) {
    text += fmt::format("{}{}→", face.get<std::int64_t>(), std::exchange(explosion, ""));
  }
  text += fmt::format("{}{}", die["face"].get<std::int64_t>(), explosion);
  if (die["value"] != die["face"]) text += "=" + die["value"].dump();
  if (die.contains("dropped")) return style(Ink::faint, "(" + text + ")");
  if (die.contains("success")) return style(Ink::green, text + "*");
  return die.contains("exploded") ? style(Ink::yellow, text) : text;
}

std::string key_to_marks(std::string_view shown) {
  std::vector<std::string> key;
  for (const auto& [mark, meaning] :
       {std::pair("=", "= counts as"), std::pair("!", "! exploded"), std::pair("→", "→ rerolled"),
        std::pair("(", "( ) dropped"), std::pair("*", "* success")}) {
    if (shown.find(mark) != std::string_view::npos) key.emplace_back(meaning);
  }
  return join(key, ", ");
}

}  // namespace

dice::Cup cup_for(const dice::Generator& generator, const Json& arguments) {
  return dice::Cup(generator, dice::parse_faces(arguments.value("dice", "")));
}

void warn_of_unused_faces(const dice::Cup& cup, Json& reply) {
  const std::vector<std::int64_t> unused = cup.unused();
  if (unused.empty()) return;
  reply["warnings"].push_back(fmt::format("the roll did not need these dice: {}", fmt::join(unused, ", ")));
}

Json roll_json(const dice::Expression& expression, const dice::Roll& roll) {
  Json pools = Json::array();
  for (std::size_t i = 0; i < roll.pools.size(); ++i) {
    const dice::Pool& pool = expression.pools[i];
    pools.push_back({{"text", pool.text}, {"die", pool.die.name()}, {"total", roll.pools[i].total}});
    Json& dice = pools.back()["dice"] = Json::array();
    for (const dice::RolledDie& die : roll.pools[i].dice) dice.push_back(die_json(pool, die));
  }
  Json shown = {{"expression", expression.text}, {"total", roll.total}, {"warnings", expression.warnings}};
  shown["pools"] = std::move(pools);
  return shown;
}

std::string show_roll(const Json& roll, const Style& style) {
  std::string text =
      fmt::format("{} = {}\n", roll["expression"].get<std::string>(), style(Ink::bold, roll["total"].dump()));
  std::string all_dice;
  for (const Json& pool : roll["pools"]) {
    std::string dice;
    for (const Json& die : pool["dice"]) dice += " " + show_die(die, style);
    text += fmt::format("  {}{}\n", style(Ink::faint, pool["text"].get<std::string>() + ":"), dice);
    all_dice += dice;
  }
  std::string notes = key_to_marks(all_dice);
  if (roll.contains("seed")) notes += fmt::format("{}seed {}", notes.empty() ? "" : "; ", roll["seed"].dump());
  return notes.empty() ? text : text + "  " + style(Ink::faint, notes) + "\n";
}

}  // namespace muster::app
