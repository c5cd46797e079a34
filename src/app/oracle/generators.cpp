

#include <fmt/format.h>

#include <algorithm>

#include "app/campaign/action.h"
#include "app/oracle/consulting.h"
#include "app/oracle/inventions.h"
#include "base/text.h"
#include "formats/document.h"
#include "oracle/memory.h"
#include "store/tables/lately_drawn.h"

namespace muster::app::referee {
namespace {

using campaign::Campaign;

// The company that a contract is priced for when there is none to count.
constexpr int usual_soldiers = 30;

std::string kind_wanted(const Json& arguments) {
  std::string kind = formats::word_form(words_of(arguments, "kind"));
  if (kind.ends_with('s')) kind.pop_back();
  for (const auto& [typed, meant] :
       {std::pair("rumor", "rumour"), std::pair("people", "person"), std::pair("enemy", "force"),
        std::pair("camp", "camp event"), std::pair("place", "settlement")}) {
    if (kind == typed) kind = meant;
  }
  if (std::ranges::find(invention_kinds(), kind) == invention_kinds().end()) {
    throw InputError(fmt::format("Muster cannot generate \"{}\"", words_of(arguments, "kind")),
                     fmt::format("It can make: {}.", join(invention_kinds(), ", ")));
  }
  for (const auto& [option, applies] :
       {std::pair("culture", kind == "person" || kind == "name"), std::pair("size", kind == "settlement"),
        std::pair("terrain", kind == "feature"), std::pair("count", kind == "force" || kind == "contract")}) {
    if (arguments.contains(option) && !applies)
      throw InputError(fmt::format("a {} has no {}", kind, option), "Leave it out.");
  }
  return kind;
}

int soldiers_for_hire(const Context& context) {
  if (!context.campaign) return usual_soldiers;
  const Json counted_up = look(context, [](const Campaign& campaign) {
    return Json{{"soldiers", std::min<std::int64_t>(get_party(campaign).heads.soldiers, 1'000'000)}};
  });
  return counted_up["soldiers"] == 0 ? usual_soldiers : counted_up["soldiers"].get<int>();
}

struct Attempt {
  std::uint64_t number = 0;
  Json made;
  std::vector<const oracle::Row*> rows;
  std::vector<std::string> warnings;
};

// The least stale of several attempts, and the first if nothing is remembered.
Attempt freshest(const oracle::Memory& memory, std::uint64_t tries,
                 const std::function<Attempt(std::uint64_t)>& attempt) {
  Attempt best = attempt(0);
  std::int64_t least = memory.staleness(best.rows);
  for (std::uint64_t number = 1; number < tries && least > 0; ++number) {
    Attempt next = attempt(number);
    next.number = number;
    if (const std::int64_t staleness = memory.staleness(next.rows); staleness < least) {
      least = staleness;
      best = std::move(next);
    }
  }
  return best;
}

// With no seed given, it chooses one whose result is unlike those lately shown. A seed's results never depend on that.
Json generated(const Context& context, const Json& arguments) {
  constexpr std::uint64_t most_tries = 60;
  const std::string kind = kind_wanted(arguments);
  const int soldiers = kind == "contract" ? soldiers_for_hire(context) : 0;
  const int times = bounded(arguments, "times", 1, 1, 1000);
  store::TableShelf shelf(context.home);
  const auto attempt = [&](std::uint64_t seed, std::uint64_t trial) {
    dice::Cup cup(dice::Generator(seed, trial));
    oracle::Roller roller(shelf, cup);
    Json made = invent(roller, kind, arguments, soldiers);
    return Attempt{.made = std::move(made), .rows = roller.rows_drawn(), .warnings = roller.warnings()};
  };
  const bool seeded = arguments.contains("seed");
  oracle::Memory lately(seeded ? "" : store::read_rows_lately_drawn(context.home));
  const std::uint64_t seed = context.seed + freshest(lately, most_tries, [&](std::uint64_t number) {
                                              return attempt(context.seed + number, 0);
                                            }).number;
  oracle::Memory in_this_batch;
  Json reply = {{"seed", seed}, {"can_keep", context.campaign.has_value()}};
  for (int i = 0; i < times; ++i) {
    // A long batch uses up every row, and then more tries find nothing fresher.
    const std::uint64_t tries = i < 50 ? most_tries : 3;
    Attempt best =
        freshest(in_this_batch, tries, [&](std::uint64_t number) { return attempt(seed, i * most_tries + number); });
    in_this_batch.remember(best.rows);
    lately.remember(best.rows);
    reply["results"].push_back(std::move(best.made));
    if (!best.warnings.empty()) reply["warnings"] = best.warnings;
  }
  if (!seeded) store::write_rows_lately_drawn(context.home, lately.text());
  return reply;
}

Reply generate_results(const Context& context, const Json& arguments) {
  Json reply = generated(context, arguments);
  if (!arguments.value("keep", false)) return {std::move(reply)};
  reply.update(act(context, "generate", arguments, [&](Campaign& campaign) {
    Json kept = Json::array();
    for (const Json& made : reply["results"]) kept.push_back(keep_invention(context, campaign, made));
    return Json{{"kept", kept}};
  }));
  return {std::move(reply)};
}

Reply keep_result(const Context& context, const Json& arguments) {
  return {act(context, "keep", arguments,
              [&](Campaign& campaign) { return keep_invention(context, campaign, arguments["result"]); })};
}

Reply oracle_options(const Context& context, const Json& /*arguments*/) {
  store::TableShelf shelf(context.home);
  return {{{"kinds", invention_kinds()},
           {"culture", oracle::results_of(*shelf.find("Culture", oracle::built_in_collection))},
           {"terrain", oracle::results_of(*shelf.find("Terrain", oracle::built_in_collection))},
           {"size", oracle::results_of(*shelf.find("Settlement size", oracle::built_in_collection))}}};
}

std::string show_inventions(const Json& data, const Style& style) {
  std::string text;
  for (const Json& made : data["results"]) {
    const std::string words = made["text"];
    if (made.contains("name")) text += style(Ink::bold, made.value("name", "")) + "\n";
    if (made.contains("facts")) {
      const std::string facts = made["facts"];
      for (const std::string_view fact : split(facts, ';')) text += "  " + style(Ink::faint, trim(fact)) + "\n";
    }
    if (words.empty()) continue;
    text += wrapped(words, style, made.contains("name") ? "  " : "");
    if (made.contains("patron")) {
      text += wrapped(fmt::format("Patron: {}. {}", made.value("patron", ""), made.value("patron_text", "")), style);
      text += wrapped("The catch: " + made.value("complication", ""), style);
    }
    text += "\n";
  }
  if (data.contains("kept")) {
    const Json& kept = data["kept"][0];
    const std::string battle =
        kept.contains("battle") ? fmt::format("Fight it: play --battle {}\n", kept["battle"].dump()) : "";
    return text + show_lines(data, style) + battle;
  }
  const std::string seed = data["seed"].dump();
  return text +
         style(Ink::faint,
               data["can_keep"] == true ? "To keep this, repeat it with --seed " + seed + " --keep" : "seed " + seed) +
         "\n";
}

}  // namespace

std::vector<Command> generator_commands() {
  return {{"generate",
           "Make up a person, name, settlement, feature, contract, force, rumour, camp event or faction",
           {{"kind", Takes::texts, "What to make up", Given::position},
            {"culture", Takes::text, "Of a person or name: marcher, northern, southern, highland, steppe or company"},
            {"size", Takes::text, "Of a settlement: hamlet, village, town or city"},
            {"terrain", Takes::text, "Of a feature: plains, hills, forest, swamp, mountains, desert or water"},
            {"count", Takes::integer, "The fighters in a force, or the soldiers that a contract hires"},
            {"times", Takes::integer, "Make this many"},
            {"keep", Takes::flag, "Make it a person, place, contract or battle of the campaign"},
            seed_parameter},
           generate_results,
           show_inventions},
          {"keep",
           "Make a generated result part of the campaign",
           {{"result", Takes::json, "One of the results of generate", Given::position}},
           keep_result,
           show_lines,
           Fronts::page},
          {"oracle options", "The choices that the generators offer", {}, oracle_options, nullptr, Fronts::page}};
}

}  // namespace muster::app::referee
