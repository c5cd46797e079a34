#include "app/annals/demo.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/campaign/action.h"
#include "app/commands.h"
#include "base/embedded.h"
#include "base/error.h"
#include "formats/document.h"

namespace muster::app::annals {
namespace {

// A step that takes a battle is given the one that was last begun.
void play_demo(const Json& steps, const Context& context) {
  Json battle;
  for (Json arguments : steps) {
    const std::string name = arguments["run"];
    arguments.erase("run");
    const Command* command = find_command(name);
    if (command == nullptr) throw std::logic_error("the demo names no command of ours: " + name);
    if (std::ranges::count(command->parameters, "battle", &Parameter::name) > 0) arguments["battle"] = battle;
    try {
      battle = call(*command, context, arguments).data.value("battle", battle);
    } catch (const InputError& error) {
      throw std::logic_error(fmt::format("the demo fails at `{}`: {}", name, error.what()));
    }
  }
}

}  // namespace

void create_demo(const Context& context) {
  // One seed, so that the dice always tell the same story.
  constexpr std::uint64_t seed = 11;
  create_campaign(*context.campaign, "The Lantern Company", seed);
  try {
    with_campaign_file(context, true, [&](store::CampaignFile& file) {
      Context within = context;
      within.batch = &file;
      for (const EmbeddedFile& part : embedded_files("data/demo/")) {
        play_demo(formats::read_toml(part.bytes, std::string(part.name)).root["step"], within);
      }
    });
  } catch (...) {
    std::filesystem::remove(*context.campaign);
    throw;
  }
}

}  // namespace muster::app::annals
