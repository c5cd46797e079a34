#include "formats/map/wilderness_rules.h"

#include "formats/campaign/default_rules.h"

namespace muster::formats {
namespace {

void allow_only_keys_of(const Json& defaults, const Node& given) {
  // An empty table is the player's to fill.
  if (!defaults.is_object() || defaults.empty()) return;
  std::vector<std::string> keys;
  for (const auto& item : defaults.items()) keys.push_back(item.key());
  given.allow_only(keys);
  for (const Node& entry : given.entries()) allow_only_keys_of(defaults[entry.key()], entry);
}

}  // namespace

MapRules read_wilderness(const Document& house_rules) {
  Json rules = default_campaign_rules("wilderness");
  allow_only_keys_of(rules, Node(house_rules));
  rules.merge_patch(house_rules.root);
  try {
    return {world::wilderness_from(rules), world::map_words_from(rules)};
  } catch (const InputError& error) {
    const auto place = house_rules.places.find(error.place().source);
    throw InputError(error.what(), error.mend(), place == house_rules.places.end() ? Place{} : place->second);
  }
}

}  // namespace muster::formats
