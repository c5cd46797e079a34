#include "app/commands.h"

#include "app/map/areas.h"
#include "app/map/map_files.h"
#include "base/text.h"
#include "campaign/map/gazetteer.h"
#include "campaign/map/tokens.h"

namespace muster::app {
namespace maps {

Hex hex_given(const campaign::Campaign& campaign, const Json& arguments, const char* name) {
  if (arguments.contains(name)) return hex_meant(campaign, arguments[name].get<std::string>());
  return token_of(campaign, chosen_party(campaign, arguments).id).hex;
}

std::vector<Hex> hexes_given(const campaign::Campaign& campaign, const Json& arguments, const char* name) {
  constexpr std::size_t most = 10'000;
  const std::vector<std::string> names = arguments.value(name, std::vector<std::string>{});
  if (names.size() > most) throw InputError(fmt::format("that is over the limit of {} hexes", with_commas(most)));
  std::vector<Hex> hexes;
  hexes.reserve(names.size());
  for (const std::string& typed : names) hexes.push_back(hex_meant(campaign, typed));
  return hexes;
}

std::string show_summary(const Json& data, const Style& style) {
  return show_lines(data, style) + (data.contains("summary") ? data.value("summary", "") + "\n" : "");
}

}  // namespace maps

std::vector<Command> map_commands() {
  using namespace maps;
  std::vector<Command> all;
  for (const auto area :
       {view_commands, chart_commands, march_commands, encounter_commands, parley_commands, fight_commands,
        edit_commands, settle_commands, picture_commands, exchange_commands, map_file_commands}) {
    std::ranges::move(area(), std::back_inserter(all));
  }
  return all;
}

}  // namespace muster::app
