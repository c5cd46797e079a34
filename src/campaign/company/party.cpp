#include "campaign/company/party.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "campaign/company/stores.h"
#include "campaign/frame/entries.h"

namespace muster::campaign {

MUSTER_RECORD(Headcount, soldiers, civilians, prisoners, wounded, workers, mounts, foot_levels, mounted_levels)
MUSTER_RECORD(Party, id, name, place, day, morale, half_rations, days_on_half, days_rested, arrears, stores, heads)

void Headcount::add(const Headcount& other, int times) {
  for (const auto figure :
       {&Headcount::soldiers, &Headcount::civilians, &Headcount::prisoners, &Headcount::wounded, &Headcount::workers,
        &Headcount::mounts, &Headcount::foot_levels, &Headcount::mounted_levels}) {
    this->*figure += times * (other.*figure);
  }
}

double Party::store(const std::string& store_name) const {
  const auto held = stores.find(store_name);
  return held == stores.end() ? 0 : held->second;
}

void found_company(Campaign& campaign, std::string_view name) {
  const Party party{.id = std::string(main_party),
                    .name = checked_name(name, "company"),
                    .morale = static_cast<int>(company_rule(campaign, "morale", "start"))};
  put_party(campaign, party);
  record_line(campaign, {"muster", fmt::format("Here begin the annals of {}.", party.name)});
}

std::string company_name(const Campaign& campaign) { return get_party(campaign).name; }

Party get_party(const Campaign& campaign, std::string_view id) {
  const Json party = campaign.get("party", id);
  if (party.is_null()) throw InputError(fmt::format("there is no longer a party \"{}\"", id));
  return party;
}

Party find_party(const Campaign& campaign, std::string_view name) {
  const Json by_id = campaign.get("party", name.empty() ? main_party : name);
  if (!by_id.is_null()) return by_id;
  std::vector<std::string> names;
  for (const Party& party : all_parties(campaign)) {
    if (fold(party.name) == fold(trim(name))) return party;
    names.push_back(party.name);
  }
  throw unknown_word("party", name, names);
}

std::string party_name(const Campaign& campaign, std::string_view id) {
  const Json past = campaign.get("past party", id);
  return past.is_null() ? get_party(campaign, id).name : past.get<std::string>();
}

std::vector<Party> all_parties(const Campaign& campaign) {
  std::vector<Party> parties;
  for (const Record& record : campaign.scan("party")) {
    parties.insert(record.id == main_party ? parties.begin() : parties.end(), record.value.get<Party>());
  }
  return parties;
}

void put_party(Campaign& campaign, const Party& party) {
  campaign.put("party", party.id, party);
  // The charts read these: how each party stood at the end of each of its days.
  campaign.put("tally", party.id + "/" + order_key(party.day),
               {amount_json(party.store(rations_store)), amount_json(party.store(coin_store)), party.heads.people(),
                party.heads.soldiers, party.morale});
}

double daily_rations(const Campaign& campaign, const Party& party) {
  const double full = (static_cast<double>(party.heads.people()) * company_rule(campaign, "food", "person")) +
                      (static_cast<double>(party.heads.mounts) * company_rule(campaign, "food", "mount"));
  return rounded_amount(party.half_rations ? full * company_rule(campaign, "food", "half") : full);
}

double pay_due(const Campaign& campaign, const Headcount& heads) {
  const double levels = static_cast<double>(heads.foot_levels) +
                        (static_cast<double>(heads.mounted_levels) * company_rule(campaign, "pay", "mounted"));
  return rounded_amount(levels * company_rule(campaign, "pay", "per_level"));
}

bool morale_is_low(const Campaign& campaign, const Party& party) {
  return party.morale <= company_rule(campaign, "morale", "low");
}

int move_morale(const Campaign& campaign, Party& party, const char* rule) {
  const int before = party.morale;
  party.morale = static_cast<int>(
      std::clamp(before + company_rule(campaign, "morale", rule), 0.0, company_rule(campaign, "morale", "most")));
  return party.morale - before;
}

double company_rule(const Campaign& campaign, const char* table, const char* key) {
  return campaign.rules("company").at(table).at(key);
}

}  // namespace muster::campaign
