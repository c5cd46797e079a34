#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "campaign/frame/campaign.h"

namespace muster::campaign {

// The id of the party that the company is founded as. Its day is the company's.
inline constexpr std::string_view main_party = "main";

// The sum of a party's roster, kept up to date so that a day costs the same however many units there are.
struct Headcount {
  std::int64_t soldiers = 0;  // each of these three counts its wounded and its named people
  std::int64_t civilians = 0;
  std::int64_t prisoners = 0;
  std::int64_t wounded = 0;
  std::int64_t workers = 0;  // civilians who are not wounded
  std::int64_t mounts = 0;
  std::int64_t foot_levels = 0;  // levels of training, which are what is paid for
  std::int64_t mounted_levels = 0;

  std::int64_t people() const { return soldiers + civilians + prisoners; }
  bool all_mounted() const { return people() > 0 && mounts >= people(); }
  void add(const Headcount& other, int times = 1);
  bool operator==(const Headcount&) const = default;
};

// People who march, eat and are paid together. Get it afresh after calling anything that may change it.
struct Party {
  std::string id;  // never changes
  std::string name;
  std::string place;  // a place's name, or empty in the wild
  int day = 0;
  int morale = 0;
  bool half_rations = false;
  int days_on_half = 0;                  // since these last cost morale
  int days_rested = 0;                   // since these last raised it
  double arrears = 0;                    // pay that was missed
  std::map<std::string, double> stores;  // changed only through stores.h
  Headcount heads;                       // changed only through roster.h

  double store(const std::string& store_name) const;
};

void to_json(Json& json, const Headcount& heads);
void from_json(const Json& json, Headcount& heads);
void to_json(Json& json, const Party& party);
void from_json(const Json& json, Party& party);

// The first action of a campaign.
void found_company(Campaign& campaign, std::string_view name);
std::string company_name(const Campaign& campaign);

Party get_party(const Campaign& campaign, std::string_view id = main_party);
// By the name that a player typed, or by id; the main party if that is empty. Throws InputError.
Party find_party(const Campaign& campaign, std::string_view name);
// Also of a party that has rejoined another.
std::string party_name(const Campaign& campaign, std::string_view id);
// The main party comes first.
std::vector<Party> all_parties(const Campaign& campaign);
void put_party(Campaign& campaign, const Party& party);

double daily_rations(const Campaign& campaign, const Party& party);
double pay_due(const Campaign& campaign, const Headcount& heads);
// Whether its units count as hungry in battle, and its people desert.
bool morale_is_low(const Campaign& campaign, const Party& party);
// Moves morale by the rule of that name under [morale], within its bounds. Returns how far it moved.
int move_morale(const Campaign& campaign, Party& party, const char* rule);

// One number of the company's rules.
double company_rule(const Campaign& campaign, const char* table, const char* key);

}  // namespace muster::campaign
