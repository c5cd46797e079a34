#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "campaign/factions/records.h"
#include "campaign/frame/campaign.h"
#include "campaign/map/gazetteer.h"

// The factions as part of a campaign.
namespace muster::campaign::politics {

using namespace world::factions;

inline constexpr std::string_view faction_kind = "faction";
inline constexpr std::string_view rumour_kind = "faction rumour";
inline constexpr std::string_view offer_kind = "faction offer";

Rules rules_of(const Campaign& campaign);

// A campaign has one from its first faction on.
struct Schedule {
  int turn = 0;       // the number of the last to be opened
  bool open = false;  // that turn still has factions to act
  int next = 0;       // the day of the next
};
std::optional<Schedule> schedule_of(const Campaign& campaign);
void put_schedule(Campaign& campaign, const Schedule& schedule);
// The first day of the month after the world's.
int next_month(const Campaign& campaign);

// A faction as it stood when some news of it set out.
struct Report {
  Faction faction;
  std::int64_t order = 0;  // later news has a higher one
  int turn = 0;
};
void to_json(Json& json, const Report& report);
void from_json(const Json& json, Report& report);

// The realm, loaded whole, with what the company knows of it. A holder that the player has changed on the map counts
// as a ruling. Two of these must not be saved over each other.
class Affairs {
 public:
  explicit Affairs(const Campaign& campaign);
  // Writes what has changed, and shades the map by what is known.
  void save(Campaign& campaign);

  // By its name, or by a part of it that fits no other. Throws InputError.
  Faction& faction_named(std::string_view typed);
  Faction& living_faction(std::string_view typed);
  // Any place on the map. Throws InputError.
  int place_named(const Campaign& campaign, std::string_view typed);
  int add_place(const MapPlace& place);

  // The realm as the company has heard of it.
  Realm known() const;
  // The turn of the last news of a faction, while any rumour is still on the road.
  std::optional<int> last_heard_of(int faction) const;
  // From now until the last rumour is in, the company knows only what it learns.
  void conceal(int turn);
  void learn(const Report& report);
  // The company learns the truth of every faction that has changed since the last save.
  void reveal_changes(Campaign& campaign);

  Rules rules;
  Realm realm;

 private:
  void load_places(const Campaign& campaign);
  void publish(Campaign& campaign);

  std::vector<Faction> saved_;
  std::vector<Json> saved_places_;  // {"name", "hex", "holder"}: the holder is the one last shown on the map
  std::map<std::string, MapPlace> mapped_;
  std::map<int, Report> reports_;
  std::vector<int> unsaved_reports_;
};

void rename_in_affairs(Campaign& campaign, const std::string& from, const std::string& to);
// The colour that the player or the generator gave to each faction, by name.
std::map<std::string, std::string> faction_colours(const Campaign& campaign);

}  // namespace muster::campaign::politics
