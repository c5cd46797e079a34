// What a day does to the roster: the wounded return, and the unhappy desert.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "campaign/company/roster.h"
#include "campaign/frame/entries.h"

namespace muster::campaign {
namespace {

void return_wounded(Campaign& campaign, const Day& day) {
  const std::string prefix = day.party + "|";
  std::vector<std::string> returned;
  for (const Record& due : campaign.scan("healing", {.prefix = prefix, .before = prefix + order_key(day.number + 1)})) {
    Unit unit = find_unit(campaign, due.value.get<std::string>());
    int count = 0;
    for (const Wounded& group : unit.wounded) count += group.back <= day.number ? group.count : 0;
    heal(campaign, unit, count);
    returned.push_back(some_of(unit, count));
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
  std::int64_t fit = 0;
  for (const Unit& unit : units) fit += unit.fit();
  if (fit == 0) return;
  const auto die = static_cast<int>(company_rule(campaign, "desertion", "die"));
  const int face = campaign.dice().face(die);
  const double percent = std::min(100.0, face * company_rule(campaign, "desertion", "percent"));
  const std::int64_t deserters = std::llround(static_cast<double>(fit) * percent / 100);

  std::vector<std::string> gone;
  std::int64_t to_go = deserters;
  for (Unit& unit : units) {
    int count = 0;
    for (int person = unit.fit(); person > 0; --person) {
      if (static_cast<std::int64_t>(campaign.dice().below(fit--)) < to_go - count) ++count;
    }
    to_go -= count;
    if (count > 0) gone.push_back(some_of(unit, count));
    lose(campaign, unit, count, "deserted");
  }
  record_line(campaign, {.topic = "muster",
                         .text = gone.empty() ? "There was talk of desertion, but nobody went."
                                              : fmt::format("Deserted in the night: {}.", listed(gone)),
                         .dice = fmt::format("d{}: {}, so {}%", die, face, percent),
                         .party = day.party});
}

}  // namespace

int roll_healing(Campaign& campaign) {
  int days = 0;
  for (int die = 0; die < company_rule(campaign, "aftermath", "healing_dice"); ++die) days += campaign.dice().face(6);
  return days;
}

void tend_roster(Campaign& campaign, Day& day) {
  const Party party = get_party(campaign, day.party);
  if (party.heads.wounded > 0) return_wounded(campaign, day);
  const auto every = static_cast<int>(company_rule(campaign, "desertion", "every"));
  if (day.events && day.number % every == 0 && morale_is_low(campaign, party)) desert(campaign, day);
}

}  // namespace muster::campaign
