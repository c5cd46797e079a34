#include "oracle/questions.h"

#include <fmt/format.h>

#include <span>

#include "app/campaign/action.h"
#include "app/dice/rolls.h"
#include "app/oracle/consulting.h"
#include "base/text.h"
#include "campaign/company/places.h"
#include "campaign/frame/entries.h"
#include "campaign/oracle/threads.h"
#include "formats/document.h"

namespace muster::app::referee {
namespace {

constexpr std::size_t longest_question = 2000;

// What was put to the oracle, and what it said.
struct Exchange {
  std::string question;
  oracle::Answer answer;
  std::string odds;
};

Json recorded(const Sitting& sitting, const Json& arguments, const Exchange& exchange) {
  const auto& [question, answer, odds] = exchange;
  if (question.size() > longest_question) {
    throw InputError("a question may hold at most " + counted(longest_question, "byte"), "Put the rest in a note.");
  }
  Json reply = {{"question", question}, {"answer", answer.text}, {"dice", answer.dice}};
  if (answer.yes) reply["yes"] = *answer.yes;
  if (!answer.twist.empty()) reply["twist"] = answer.twist;
  if (!odds.empty()) reply["odds"] = odds;
  const std::string reading(trim(arguments.value("reading", "")));
  if (!reading.empty()) reply["reading"] = reading;
  if (sitting.campaign == nullptr) return reply;
  std::string text = fmt::format("{} {}", question, sentence(answer.text));
  if (!answer.twist.empty()) text += " " + sentence(answer.twist);
  reply["entry"] = record_line(*sitting.campaign, {.topic = "oracle",
                                                   .text = text,
                                                   .dice = odds.empty() ? answer.dice : odds + "; " + answer.dice,
                                                   .party = chosen_party(*sitting.campaign, arguments).id,
                                                   .more = reading.empty() ? Json() : Json{{"reading", reading}}});
  return reply;
}

std::string as_question(std::string words, std::string_view otherwise) {
  if (words.empty()) return std::string(otherwise);
  if (words.ends_with('.')) words.pop_back();
  return words.ends_with('?') ? words : words + "?";
}

Exchange ask(const Sitting& sitting, const Json& arguments) {
  const std::string question = as_question(words_of(arguments, "question"), "Is it so?");
  std::vector<std::string> odds;
  for (const char* flag : {"likely", "unlikely"}) {
    if (arguments.value(flag, false)) odds.emplace_back(flag);
  }
  if (arguments.contains("likelihood")) odds.push_back(formats::word_form(arguments.value("likelihood", "")));
  if (odds.size() + arguments.count("chance") > 1) {
    throw InputError("a question can have only one likelihood or chance", "Give one.");
  }
  if (arguments.contains("chance")) {
    return {question, chance_check(sitting.roller, bounded(arguments, "chance", 0, 0, 100))};
  }
  Exchange exchange{question, yes_or_no(sitting.roller, odds.empty() ? "even" : odds[0])};
  if (!odds.empty() && odds[0] != "even") exchange.odds = odds[0];
  if (!exchange.answer.twist.empty()) exchange.answer.twist = "A twist breaks in. " + exchange.answer.twist;
  return exchange;
}

Exchange scene(const Sitting& sitting, const Json& arguments) {
  std::vector<std::string> threads;
  if (sitting.campaign != nullptr) {
    for (const campaign::Thread& thread : open_threads(*sitting.campaign)) threads.push_back(thread.name);
  }
  return {as_question(words_of(arguments, "question"), "How does the scene turn?"),
          scene_change(sitting.roller, threads)};
}

Exchange event(const Sitting& sitting, const Json& arguments) {
  return {as_question(words_of(arguments, "question"), "What happens?"), random_event(sitting.roller)};
}

Exchange two_words(const Sitting& sitting, const Json& arguments) {
  return {as_question(words_of(arguments, "question"), "What is it about?"), prompt(sitting.roller)};
}

Exchange react(const Sitting& sitting, const Json& arguments) {
  const std::string who = words_of(arguments, "who");
  const int standing = sitting.campaign != nullptr && !who.empty() ? standing_with(*sitting.campaign, who) : 0;
  return {who.empty() ? "How do they react?" : fmt::format("What is the reaction of {}?", who),
          reaction(sitting.roller, standing + bounded(arguments, "modifier", 0, -100, 100)),
          standing == 0 ? "" : fmt::format("standing {:+}", standing)};
}

Exchange own_roll(const Sitting& sitting, const Json& arguments) {
  constexpr std::size_t most_faces_kept = 40;
  const dice::Expression expression = dice::parse(words_of(arguments, "expression"));
  const dice::Roll rolled = roll(expression, sitting.roller.cup());
  std::vector<std::string> pools;
  for (std::size_t i = 0; i < rolled.pools.size(); ++i) {
    const auto& thrown = rolled.pools[i].dice;
    std::string faces = expression.pools[i].text + ":";
    for (const dice::RolledDie& die : std::span(thrown).first(std::min(thrown.size(), most_faces_kept))) {
      faces += die.dropped ? fmt::format(" ({})", die.face) : fmt::format(" {}", die.face);
    }
    pools.push_back(faces + (thrown.size() > most_faces_kept ? " …" : ""));
  }
  return {fmt::format("Rolled {}:", expression.text), {.text = with_commas(rolled.total), .dice = join(pools, "; ")}};
}

std::string show_exchange(const Json& data, const Style& style) {
  const Ink ink = !data.contains("yes") ? Ink::bold : (data["yes"] == true ? Ink::green : Ink::red);
  std::string text =
      wrapped(data.value("question", ""), style, "") + "  " + style(ink, data.value("answer", "")) + "\n";
  if (data.contains("twist")) text += "  " + style(Ink::yellow, sentence(data["twist"])) + "\n";
  if (data.contains("reading")) text += wrapped(data.value("reading", ""), style);
  const std::string odds = data.contains("odds") ? data.value("odds", "") + "; " : "";
  const std::string seed = data.contains("seed") ? "; seed " + data["seed"].dump() : "";
  text += "  " + style(Ink::faint, odds + data.value("dice", "") + seed) + "\n";
  if (!data.contains("entry") || data.contains("reading")) return text;
  const Json& line = data["lines"][0];
  const std::string hint =
      fmt::format("Add your reading with: annals edit {}.{} TEXT", line["day"].dump(), line["number"].dump());
  return text + "  " + style(Ink::faint, hint) + "\n";
}

Command question_command(std::string_view name, std::string_view summary, std::vector<Parameter> parameters,
                         Exchange (*put)(const Sitting&, const Json&)) {
  parameters.insert(parameters.end(), {{"reading", Takes::text, "What you make of the answer, for the annals"},
                                       dice_parameter,
                                       seed_parameter,
                                       party_parameter});
  return {name, summary, std::move(parameters),
          [name, put](const Context& context, const Json& arguments) {
            return sit(context, name, arguments,
                       [&](const Sitting& sitting) { return recorded(sitting, arguments, put(sitting, arguments)); });
          },
          show_exchange};
}

}  // namespace

std::vector<Command> question_commands() {
  const Parameter question{"question", Takes::texts, "What you want to know", Given::optional_position};
  return {question_command("ask", "Ask the oracle a yes-or-no question",
                           {question,
                            {"likely", Takes::flag, "Take the higher of two dice"},
                            {"unlikely", Takes::flag, "Take the lower of two dice"},
                            {"likelihood", Takes::text, "very unlikely, unlikely, even, likely or very likely"},
                            {"chance", Takes::integer, "Make it a chance check: yes on this percentage or under"}},
                           ask),
          question_command("oracle scene", "Roll how the scene changes", {question}, scene),
          question_command("oracle event", "Roll an event", {question}, event),
          question_command("oracle prompt", "Roll an action and a theme", {question}, two_words),
          question_command("oracle roll", "Roll dice, and write the roll in the annals",
                           {{"expression", Takes::texts, "The dice to roll, like 2d6+1", Given::position}}, own_roll),
          question_command("oracle reaction", "Roll how someone takes to the company",
                           {{"who", Takes::texts, "A person, place or faction; your standing with it is added",
                             Given::optional_position},
                            {"modifier", Takes::integer, "Add this to the roll"}},
                           react)};
}

}  // namespace muster::app::referee
