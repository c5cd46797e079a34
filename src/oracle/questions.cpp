#include "oracle/questions.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"

namespace muster::oracle {
namespace {

Answer with_prompt(Roller& roller, std::string_view table) {
  const Draw drawn = roller.draw(table);
  const Answer words = prompt(roller);
  return {fmt::format("{}: {}", drawn.text, words.text), fmt::format("{}; {}", drawn.rolled(), words.dice)};
}

}  // namespace

const std::vector<std::string>& likelihoods() {
  static const std::vector<std::string> words = {"very unlikely", "unlikely", "even", "likely", "very likely"};
  return words;
}

Answer yes_or_no(Roller& roller, std::string_view likelihood) {
  const auto found = std::ranges::find(likelihoods(), likelihood);
  if (found == likelihoods().end()) throw unknown_word("likelihood", likelihood, likelihoods());
  const Draw drawn = roller.draw("Yes or no", {.advantage = static_cast<int>(found - likelihoods().begin()) - 2});
  const Draw twist = roller.draw("Twist");
  Answer answer{.text = drawn.text,
                .dice = fmt::format("{}; twist {}", drawn.rolled(), twist.rolled()),
                .yes = fold(drawn.text).starts_with("yes")};
  if (fold(twist.text) != "none") {
    const Answer event = random_event(roller);
    answer.twist = event.text;
    answer.dice += "; event " + event.dice;
  }
  return answer;
}

Answer chance_check(Roller& roller, int percent) {
  const std::int64_t rolled = roller.cup().throw_die({.faces = 100});
  const bool happens = rolled <= percent;
  return {.text = happens ? "Yes" : "No", .dice = fmt::format("d100: {} against {}%", rolled, percent), .yes = happens};
}

Answer random_event(Roller& roller) { return with_prompt(roller, "Event"); }

Answer scene_change(Roller& roller, const std::vector<std::string>& open_threads) {
  Answer answer = with_prompt(roller, "Scene change");
  if (!open_threads.empty() && fold(roller.text("Scene thread")) != "none") {
    answer.twist = "It touches a thread: " + open_threads[roller.cup().generator().below(open_threads.size())];
  }
  return answer;
}

Answer reaction(Roller& roller, int modifier) {
  const Draw drawn = roller.draw("Reaction", {.modifier = modifier});
  return {drawn.text, drawn.rolled()};
}

Answer prompt(Roller& roller) {
  const Draw action = roller.draw("Action");
  const Draw theme = roller.draw("Theme");
  return {fmt::format("{} / {}", action.text, theme.text), fmt::format("{}; {}", action.rolled(), theme.rolled())};
}

}  // namespace muster::oracle
