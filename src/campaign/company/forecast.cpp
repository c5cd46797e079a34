#include "campaign/company/forecast.h"

#include <algorithm>
#include <cmath>

#include "campaign/company/agreements.h"
#include "campaign/company/days.h"
#include "campaign/company/places.h"
#include "campaign/company/stores.h"

namespace muster::campaign {
namespace {

// Rations, by the day; the first is tomorrow's.
using Incomings = std::vector<double>;

void expect_work(const Campaign& campaign, const Party& party, const world::Calendar& calendar, Incomings& incomings) {
  const Settlement place = get_settlement(campaign, party.place);
  if (party.heads.workers == 0 || !place.holding) return;
  for (int ahead = 0; ahead < std::ssize(incomings);) {
    const world::Date date = calendar.date(party.day + ahead + 1);
    const int month_end = ahead + calendar.months()[date.month].length(date.year) - date.day;
    const double plain = plain_yield(campaign, party, date.winter());
    for (; ahead <= month_end && ahead < std::ssize(incomings); ++ahead) {
      incomings[ahead] += rounded_amount(plain * yield_factor(place, party.day + ahead + 1));
    }
  }
}

// The party's deals that have more to fall due, and that would be kept as things stand.
std::vector<Deal> sound_deals(const Campaign& campaign, const Party& party) {
  std::vector<Deal> deals = running_deals(campaign);
  std::erase_if(deals, [&](const Deal& deal) {
    const auto next = deal.due_after(deal.last_due);
    return deal.party != party.id || !next || !breach_of(campaign, deal, deal.terms_on(*next)).empty();
  });
  return deals;
}

void expect_deals(const Campaign& campaign, const Party& party, Incomings& incomings) {
  for (const Deal& deal : sound_deals(campaign, party)) {
    for (auto due = deal.due_after(deal.last_due); due && *due - party.day <= std::ssize(incomings);
         due = deal.due_after(*due)) {
      const Terms& terms = deal.terms_on(*due);
      if (terms.store != rations_store || deal.rulings.contains(std::to_string(*due))) continue;
      incomings[std::max(0, *due - party.day - 1)] += terms.amount;
    }
  }
}

}  // namespace

std::optional<int> days_of_food(const Campaign& campaign, const Party& party) {
  const double eats = daily_rations(campaign, party);
  if (eats == 0) return {};
  const world::Calendar calendar = calendar_of(campaign);
  constexpr int longest_year = 1000;
  int year = 0;
  for (const auto& month : calendar.months()) year += month.days;
  year = std::clamp(year, 1, longest_year);

  constexpr int years = 3;
  Incomings incomings(years * static_cast<std::size_t>(year));
  expect_work(campaign, party, calendar, incomings);
  expect_deals(campaign, party, incomings);
  double left = party.store(rations_store);
  std::vector<double> lowest(years, largest_amount);
  for (int fed = 0; fed < years * year; ++fed) {
    left = rounded_amount(left + incomings[fed] - eats);
    if (left < 0) return fed;
    lowest[fed / year] = std::min(lowest[fed / year], left);
  }
  // Each later year is taken to sink as much further as the last did. The allowance keeps 0.3 / 0.1 from missing 3.
  const double sinking = lowest[years - 2] - lowest.back();
  if (sinking <= 0) return {};
  const double later = std::floor((lowest.back() * year / sinking) + 1e-9);
  return static_cast<int>(std::min<double>(world::furthest_day, (years * year) + later));
}

double daily_supply(const Campaign& campaign, const Party& party) {
  double supply = 0;
  for (const Deal& deal : sound_deals(campaign, party)) {
    const Terms& terms = deal.terms_on(deal.last_due + 1);
    if (terms.store == rations_store) supply += terms.amount / terms.every;
  }
  return std::round(supply);
}

}  // namespace muster::campaign
