#pragma once

#include "campaign/company/roster.h"
#include "campaign/company/stores.h"
#include "campaign/map/gazetteer.h"
#include "campaign/map/marching.h"
#include "formats/campaign/default_rules.h"
#include "formats/tables/built_in.h"

namespace muster::campaign {

// A company of foot with its pay chest full, in a campaign that lives in memory.
class CompanyAfield {
 public:
  explicit CompanyAfield(int soldiers, double rations, std::uint64_t seed = 1)
      : campaign(nothing_saved_, formats::default_campaign_rules, seed) {
    campaign.use_tables(tables_);
    found_company(campaign, "Jays");
    Unit pikes{.name = "Pikes", .arms = {.type = "pikemen", .training = "drilled", .level = 2}};
    enrol(campaign, pikes, soldiers);
    change_store(campaign, main_party, rations_store, rations, "given");
    change_store(campaign, main_party, coin_store, 100'000, "given");
  }

  void paint(world::Ground ground, int radius) {
    const std::vector<Hex> hexes = world::hexes_within(starting_hex, radius);
    edit_chart(campaign, hexes, [&](world::Chart& chart) {
      for (const Hex hex : hexes) chart.edit(hex) = ground;
    });
  }

  Advanced march_to(Hex hex, const Advance& order, int foragers = 0) {
    Token token = token_of(campaign, order.party);
    token.stops = {hex};
    token.foragers = foragers;
    put_token(campaign, order.party, token);
    return march(campaign, order);
  }

  void skip_to_winter() {
    Party party = get_party(campaign);
    party.day = calendar_of(campaign).parse("winter", 0) - 1;
    put_party(campaign, party);
    campaign.put("world", "day", party.day);
  }

  Hex hex(std::string_view party = main_party) const { return token_of(campaign, party).hex; }

 private:
  SavedRecords nothing_saved_;
  formats::BuiltInTables tables_;

 public:
  Campaign campaign;
};

}  // namespace muster::campaign
