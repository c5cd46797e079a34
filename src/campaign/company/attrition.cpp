#include "campaign/company/attrition.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "campaign/frame/entries.h"

namespace muster::campaign {
namespace {

// A unit's wounded come back over many days, and the annals note only the last of them.
void return_wounded(Campaign& campaign, const Day& day) {
  const std::string prefix = day.party + "|";
  std::vector<std::string> returned;
  for (const Record& due : campaign.scan("healing", {.prefix = prefix, .before = prefix + order_key(day.number + 1)})) {
    Unit unit = find_unit(campaign, due.value.get<std::string>());
    int count = 0;
    for (const Wounded& group : unit.wounded) count += group.back <= day.number ? group.count : 0;
    heal(campaign, unit, count);
    if (unit.wounded.empty()) returned.push_back((unit.named ? "" : "the last of ") + unit_mention(unit));
  }
  if (returned.empty()) return;
  record_line(
      campaign,
      {.topic = "muster", .text = fmt::format("Healed of their wounds: {}.", listed(returned)), .party = day.party});
}

// Deserters are drawn one by one from the nameless soldiers who can walk.
void desert(Campaign& campaign, const Day& day) {
  std::vector<Unit> units = all_units(campaign, day.party);
  std::erase_if(units, [](const Unit& unit) { return unit.named || unit.status != soldier; });
  if (std::ranges::all_of(units, [](const Unit& unit) { return unit.fit() == 0; })) return;

  const auto die = static_cast<int>(company_rule(campaign, "desertion", "die"));
  const int face = campaign.dice().face(die);
  const double percent = std::min(100.0, face * company_rule(campaign, "desertion", "percent"));
  std::vector<std::string> gone;
  for (auto& [unit, count] : draw_by_lot(campaign, units, percent)) {
    gone.push_back(some_of(unit, count));
    lose(campaign, unit, count, "deserted");
  }
  record_line(campaign, {.topic = "muster",
                         .text = gone.empty() ? "There was talk of desertion, but nobody went."
                                              : fmt::format("Deserted in the night: {}.", listed(gone)),
                         .dice = fmt::format("d{}: {}, so {}%", die, face, percent),
                         .party = day.party});
}

}  // namespace

std::vector<Lot> draw_by_lot(Campaign& campaign, const std::vector<Unit>& units, double percent) {
  std::int64_t fit = 0;
  for (const Unit& unit : units) fit += unit.fit();
  std::int64_t to_draw = std::llround(static_cast<double>(fit) * percent / 100);
  std::vector<Lot> lots;
  for (const Unit& unit : units) {
    int count = 0;
    for (int person = unit.fit(); person > 0; --person) {
      if (static_cast<std::int64_t>(campaign.dice().below(fit--)) < to_draw - count) ++count;
    }
    to_draw -= count;
    if (count > 0) lots.push_back({unit, count});
  }
  return lots;
}

int roll_healing(Campaign& campaign) {
  int days = 0;
  for (int die = 0; die < company_rule(campaign, "aftermath", "healing_dice"); ++die) days += campaign.dice().face(6);
  return days;
}

void wound_each(Campaign& campaign, Unit& unit, int count) {
  std::map<int, int> by_days;
  for (int i = 0; i < count; ++i) ++by_days[roll_healing(campaign)];
  for (const auto& [days, some] : by_days) wound(campaign, unit, some, days);
}

void tend_roster(Campaign& campaign, Day& day) {
  const Party party = get_party(campaign, day.party);
  if (party.heads.wounded > 0) return_wounded(campaign, day);
  const auto every = static_cast<int>(company_rule(campaign, "desertion", "every"));
  if (day.events && day.number % every == 0 && morale_is_low(campaign, party)) desert(campaign, day);
}

}  // namespace muster::campaign
