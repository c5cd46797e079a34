#include "campaign/company/chart.h"

#include <algorithm>
#include <array>

#include "campaign/company/stores.h"

namespace muster::campaign {

Json chart(const Campaign& campaign, const ChartQuery& query) {
  // In the order of a tally, which put_party writes.
  constexpr std::array<const char*, 5> series = {"rations", "coin", "headcount", "soldiers", "morale"};
  const std::int64_t span = query.to - query.from;
  const auto points = static_cast<int>(std::min<std::int64_t>(query.points, span + 1));
  std::vector<int> days(points, query.to);
  for (int i = 0; i + 1 < points; ++i) days[i] = static_cast<int>(query.from + (span * i / (points - 1)));

  std::vector<std::string> parties = {query.party};
  if (query.party.empty()) {
    parties = {std::string(main_party)};
    for (const char* kind : {"party", "past party"}) {
      for (const Record& record : campaign.scan(kind, {.prefix = "party-"})) parties.push_back(record.id);
    }
  }
  std::vector<std::array<double, series.size()>> sums(points);
  for (const std::string& party : parties) {
    const std::size_t figures = party == parties.front() ? series.size() : series.size() - 1;
    std::vector<Record> tally;
    for (int i = points - 1; i >= 0; --i) {
      const std::string next_day = party + "/" + order_key(days[i] + 1);
      if (tally.empty() || tally[0].id >= next_day)
        tally = campaign.scan("tally", {party + "/", "", next_day, true, 1});
      if (tally.empty()) break;
      for (std::size_t figure = 0; figure < figures; ++figure)
        sums[i].at(figure) += tally[0].value[figure].get<double>();
    }
  }
  Json result = {{"days", days}};
  for (std::size_t figure = 0; figure < series.size(); ++figure) {
    for (const auto& sum : sums) result[series.at(figure)].push_back(amount_json(sum.at(figure)));
  }
  return result;
}

}  // namespace muster::campaign
