#include "app/commands.h"

namespace muster::app {

const std::vector<Area>& areas() {
  static const std::vector<Area> all = {
      {"Battles", battle_commands()},   {"Dice", dice_commands()},        {"Library", library_commands()},
      {"Company", campaign_commands()}, {"Annals", annals_commands()},    {"Oracle", oracle_commands()},
      {"Map", map_commands()},          {"Factions", faction_commands()},
  };
  return all;
}

const Command* find_command(std::string_view name) {
  for (const Area& area : areas()) {
    for (const Command& command : area.commands) {
      if (command.name == name) return &command;
    }
  }
  return nullptr;
}

}  // namespace muster::app
