#include "campaign/company/detachments.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "campaign/company/aftermath.h"
#include "campaign/company/places.h"
#include "campaign/company/stores.h"
#include "campaign/frame/entries.h"

namespace muster::campaign {
namespace {

// Moves a whole unit, which merges with the one that it was detached from if that is there and still alike.
void reassign(Campaign& campaign, Unit unit, const std::string& party) {
  std::optional<Unit> parent = unit.detached_from.empty() ? std::nullopt : unit_named(campaign, unit.detached_from);
  if (parent && !parent->named && parent->party == party && parent->status == unit.status &&
      parent->arms == unit.arms) {
    parent->captured += std::exchange(unit.captured, 0);
    if (!unit.notes.empty()) parent->notes += (parent->notes.empty() ? "" : "\n") + unit.notes;
    move_people(campaign, unit, *parent, unit.count);
    return;
  }
  unit.party = party;
  put_unit(campaign, unit);
}

// Returns who went, in words.
std::vector<std::string> send_people(Campaign& campaign, const Party& from, const Party& to, const Draft& draft) {
  if (!draft.people.empty()) check_unengaged(campaign, from.id);
  std::vector<std::string> sent;
  std::vector<std::string> captains;
  for (const auto& [name, count] : draft.people) {
    Unit unit = find_unit(campaign, name);
    if (unit.party != from.id || unit.count == 0)
      throw InputError(fmt::format("{} is not with {}", unit.name, from.name));
    sent.push_back(some_of(unit, count == 0 ? unit.count : count));
    if (count != 0 && count != unit.count) {
      Unit part = empty_copy(unit, free_unit_name(campaign, fmt::format("{} ({})", unit.name, to.name)));
      part.detached_from = unit.detached_from.empty() ? unit.name : unit.detached_from;
      move_people(campaign, unit, part, count);
      unit = part;
    }
    if (!unit.captain.empty()) captains.push_back(unit.captain);
    reassign(campaign, unit, to.id);
  }
  for (const std::string& name : captains) {
    const std::optional<Unit> captain = unit_named(campaign, name);
    if (!captain || captain->party != from.id || captain->count == 0) continue;
    reassign(campaign, *captain, to.id);
    sent.push_back(unit_mention(*captain));
  }
  return sent;
}

void send_stores(Campaign& campaign, const Party& from, const Party& to, const std::map<std::string, double>& stores,
                 std::vector<std::string>& sent) {
  for (const auto& [store, amount] : stores) {
    change_store(campaign, from.id, store, -amount, "to " + to.name);
    change_store(campaign, to.id, store, amount, "from " + from.name);
    if (amount > 0) sent.push_back(amount_text(amount, store));
  }
}

double share_of(double amount, double part, double whole) { return whole > 0 ? std::floor(amount * part / whole) : 0; }

// What is owed follows the soldiers who are owed it.
void send_arrears(Campaign& campaign, const Party& from_before, const std::string& to_id) {
  Party from = get_party(campaign, from_before.id);
  Party to = get_party(campaign, to_id);
  const double pay = pay_due(campaign, from_before.heads);
  const double owed = share_of(from.arrears, pay - pay_due(campaign, from.heads), pay);
  from.arrears = rounded_amount(from.arrears - owed);
  to.arrears = rounded_amount(to.arrears + owed);
  put_party(campaign, from);
  put_party(campaign, to);
}

void merge_parties(Campaign& campaign, const Party& party, const Party& host) {
  for (const auto hook : hooks().party_rejoined) hook(campaign, party.id, host.id);
  // A unit is read afresh, since another may just have merged into it.
  for (const Unit& unit : all_units(campaign, party.id)) reassign(campaign, find_unit(campaign, unit.name), host.id);
  for (const Unit& unit : all_units(campaign, host.id)) {
    const std::optional<Unit> still = unit_named(campaign, unit.name);
    if (still && !still->detached_from.empty()) reassign(campaign, *still, host.id);
  }
  std::vector<std::string> brought = {counted(party.heads.people(), "person", "people")};
  send_stores(campaign, party, host, party.stores, brought);

  Party joined = get_party(campaign, host.id);
  if (joined.heads.people() > 0) {
    const std::int64_t points = (party.morale * party.heads.people()) + (host.morale * host.heads.people());
    joined.morale =
        static_cast<int>(std::lround(static_cast<double>(points) / static_cast<double>(joined.heads.people())));
  }
  joined.arrears = rounded_amount(joined.arrears + party.arrears);
  put_party(campaign, joined);
  campaign.erase("party", party.id);
  campaign.put("past party", party.id, party.name);
  record_line(campaign, {.topic = "party",
                         .text = fmt::format("{} rejoined {}, bringing {}.", party.name, host.name, listed(brought)),
                         .party = host.id});
}

}  // namespace

std::string new_party_name(const Campaign& campaign, std::string_view name, std::string_view for_party) {
  std::string checked = checked_name(name, "party");
  for (const Party& party : all_parties(campaign)) {
    if (party.id != for_party && (fold(party.name) == fold(checked) || party.id == checked)) {
      throw InputError(fmt::format("\"{}\" already means a party", checked), "Choose another name.");
    }
  }
  return checked;
}

Party detach(Campaign& campaign, const std::string& from_id, const std::string& name, const std::string& place,
             Draft draft) {
  if (draft.people.empty())
    throw InputError("a party needs people", "Name a unit, or part of one: --unit \"10 Pikes\"");
  const Party from = get_party(campaign, from_id);
  Party party = from;
  party.name = new_party_name(campaign, name);
  party.id = fmt::format("party-{}", campaign.next_number("party"));
  party.stores.clear();
  party.heads = {};
  party.arrears = 0;
  put_party(campaign, party);
  std::vector<std::string> sent = send_people(campaign, from, party, draft);
  party = get_party(campaign, party.id);
  draft.stores.try_emplace(rations_store, share_of(from.store(rations_store), daily_rations(campaign, party),
                                                   daily_rations(campaign, from)));
  draft.stores.try_emplace(
      coin_store, share_of(from.store(coin_store), pay_due(campaign, party.heads), pay_due(campaign, from.heads)));
  send_stores(campaign, from, party, draft.stores, sent);
  send_arrears(campaign, from, party.id);
  for (const auto hook : hooks().party_detached) hook(campaign, party.id, from.id);
  if (!place.empty()) place_party(campaign, party.id, place);
  record_line(campaign, {.topic = "party",
                         .text = fmt::format(
                             "Detached {}{}: {}.", party.name,
                             place.empty() ? "" : (fold(place) == fold(from.place) ? " at " : " to ") + link_to(place),
                             listed(sent)),
                         .party = party.id});
  return get_party(campaign, party.id);
}

void send(Campaign& campaign, const std::string& from_id, const std::string& to_id, const Draft& draft) {
  const Party from = get_party(campaign, from_id);
  const Party to = get_party(campaign, to_id);
  if (from.id == to.id) throw InputError("a party cannot send to itself");
  if (from.day != to.day) {
    throw InputError(fmt::format("{} is on day {} and {} on day {}", from.name, from.day, to.name, to.day),
                     fmt::format("First: advance {} --party \"{}\"", std::abs(from.day - to.day),
                                 from.day < to.day ? from.name : to.name));
  }
  std::vector<std::string> sent = send_people(campaign, from, to, draft);
  send_stores(campaign, from, to, draft.stores, sent);
  if (sent.empty()) throw InputError("there is nothing to send", "Give --unit or --store.");
  send_arrears(campaign, from, to.id);
  record_line(
      campaign,
      {.topic = "party", .text = fmt::format("{} sent {} to {}.", from.name, listed(sent), to.name), .party = from.id});
}

Rejoined rejoin(Campaign& campaign, const std::string& party_id, const std::string& into, Advance living) {
  if (party_id == main_party) throw InputError("the main party stays", "Name the party that is to rejoin it.");
  if (party_id == into) throw InputError("a party cannot rejoin itself");
  check_unengaged(campaign, party_id);
  Rejoined result;
  if (const int gap = get_party(campaign, into).day - get_party(campaign, party_id).day; gap != 0) {
    result.earlier = living.party = gap > 0 ? party_id : into;
    living.days = std::abs(gap);
    result.caught_up = advance(campaign, living);
    if (result.caught_up.days < living.days) return result;
  }
  merge_parties(campaign, get_party(campaign, party_id), get_party(campaign, into));
  result.joined = true;
  return result;
}

void place_party(Campaign& campaign, const std::string& party_id, const std::string& place) {
  Party party = get_party(campaign, party_id);
  party.place.clear();
  if (!trim(place).empty()) {
    const Settlement settlement = get_settlement(campaign, place);
    put_settlement(campaign, settlement);
    party.place = settlement.name;
  }
  put_party(campaign, party);
  for (const auto hook : hooks().party_placed) hook(campaign, party_id);
}

}  // namespace muster::campaign
