#include "app/battle/roll_report.h"

#include "app/battle/narration.h"
#include "app/battle/roll_words.h"
#include "app/battle/words.h"
#include "base/text.h"

namespace muster::app {
namespace {

using battle::Reading;
using Counts = Stage::Counts;

// Adds one handful to its throw's JSON, and returns it as {"text", "faces", "succeeds_on", "sum"} for a report.
Json describe_handful(const Game& game, const battle::Roll& roll, const Stage& stage, const Handful& handful,
                      Json& shown) {
  Json line = {{"text", stage_text(game, roll, stage)}};
  if (!handful.faces.empty()) line["faces"] = handful.faces;
  if (stage.counts == Counts::nothing) {
    const int modifier = roll.throw_list.at(stage.throw_index).modifier;
    const int total = roll.reading == Reading::contest ? handful.faces[0] + modifier
                                                       : roll.total(handful.faces.front(), handful.faces.back());
    shown.update({{"faces", handful.faces}, {"total", total}});
    if (total != handful.faces[0] || stage.dice > 1) line["sum"] = std::to_string(total);
    return line;
  }
  line["succeeds_on"] = stage.succeeds_on;
  if (stage.counts == Counts::hits) {
    line["sum"] = counted(handful.successes, "hit");
    shown["hits"] = handful.successes;
    if (!handful.faces.empty()) shown["faces"] = handful.faces;
    return line;
  }
  line["sum"] = with_commas(handful.successes) + (stage.counts == Counts::saves ? " saved" : " injured");
  shown["saves"] = {{"succeeds_on", stage.succeeds_on},
                    {"count", handful.successes},
                    {"by", stage.counts == Counts::saves ? "defender" : "attacker"}};
  if (!handful.faces.empty()) shown["saves"]["faces"] = handful.faces;
  return line;
}

}  // namespace

void report_roll(Game& game, const battle::Roll& roll, battle::Outcome outcome) {
  Json throws = throws_json(game, roll);
  Json lines = Json::array();
  for (std::size_t thrown = 0; thrown < game.handfuls.size(); ++thrown) {
    const Stage stage = *stage_after(game, roll, thrown);
    lines.push_back(describe_handful(game, roll, stage, game.handfuls[thrown], throws[stage.throw_index]));
  }
  std::vector<std::string> results;
  for (int index = 0; index < roll.throw_count && roll.reading == Reading::pools; ++index) {
    throws[index]["injuries"] = outcome.at(index);
    results.push_back(counted(outcome.at(index), "injury", "injuries"));
  }
  const battle::Throw& first = roll.throw_list[0];
  Json& event = game.report("roll", roll_heading(game, roll), first.unit);
  event["number"] = game.rolls;
  event["purpose"] = word_for(roll.purpose);
  if (roll.is_test()) event["passed"] = outcome[0] == outcome_of_a_pass(roll);
  event["result"] = results.empty() ? outcome_label(game, roll, outcome[0]) : join(results, " and ");
  event["throws"] = std::move(throws);
  event["handfuls"] = std::move(lines);
  if (first.target != battle::nobody) event["target"] = name_of(game, first.target);
  if (reads_table(roll))
    event["cell"] = {{"row", game.setup().rules.mass.table.row_of(first.strength)}, {"column", outcome[0] + 1}};
}

}  // namespace muster::app
