#include "campaign/frame/entries.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "campaign/company/party.h"
#include "campaign/frame/hooks.h"

namespace muster::campaign {

std::string entry_id(int day, std::int64_t number) { return order_key(day) + "-" + order_key(number); }

std::string record_line(Campaign& campaign, const Line& line) {
  const std::string party = line.party.empty() ? std::string(main_party) : line.party;
  const int day = line.day ? *line.day : get_party(campaign, party).day;
  const std::int64_t number = campaign.next_number(entry_kind);
  Json entry = {{"number", number}, {"day", day}, {"party", party}, {"topic", line.topic}, {"text", line.text}};
  if (party != main_party) entry["party_name"] = party_name(campaign, party);
  if (!line.dice.empty()) entry["dice"] = line.dice;
  if (line.more.is_object()) entry.update(line.more);
  std::string id = entry_id(day, number);
  for (const auto hook : hooks().entry_written) hook(campaign, id, entry);
  campaign.put(entry_kind, id, std::move(entry));
  return id;
}

std::string listed(const std::vector<std::string>& items) {
  if (items.size() < 2) return join(items, "");
  return join({items.begin(), items.end() - 1}, ", ") + " and " + items.back();
}

std::string sentence(std::string_view text) {
  return std::string(text) + (text.ends_with('.') || text.ends_with('!') || text.ends_with('?') ? "" : ".");
}

std::string checked_name(std::string_view typed, std::string_view what) {
  constexpr std::size_t longest_name = 200;
  const std::string_view name = trim(typed);
  if (name.empty()) throw InputError(fmt::format("the {} needs a name", what));
  if (name.size() > longest_name) {
    throw InputError(fmt::format("the {}'s name is over the limit of {} bytes", what, longest_name));
  }
  const bool has_control = std::ranges::any_of(name, [](unsigned char byte) { return byte < ' '; });
  if (has_control || name.find("[[") != std::string_view::npos || name.find("]]") != std::string_view::npos ||
      name.find('|') != std::string_view::npos) {
    throw InputError(fmt::format("the {}'s name cannot hold a line break, a tab, |, [[ or ]]", what));
  }
  return std::string(name);
}

}  // namespace muster::campaign
