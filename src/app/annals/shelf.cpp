#include <fmt/format.h>

#include <algorithm>

#include "app/annals/areas.h"
#include "app/annals/demo.h"
#include "app/campaign/keeping.h"
#include "app/commands.h"
#include "base/text.h"

// The campaigns that the page keeps in Muster's home folder, each known by its file's stem.
namespace muster::app::annals {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view id_letters = "abcdefghijklmnopqrstuvwxyz0123456789-";

fs::path shelf_of(const Context& context) { return context.home / "campaigns"; }

// A removed campaign keeps its id, so that no new one inherits its backups.
fs::path removed_path(fs::path path) { return path += ".removed"; }

// The context of a campaign that is not there yet, named after its company.
Context free_place(Context context, std::string_view company) {
  constexpr std::size_t longest_stem = 60;
  std::string stem;
  for (const char letter : fold(company)) {
    const bool fits = letter != '-' && id_letters.find(letter) != std::string_view::npos;
    if (stem.size() < longest_stem && (fits || !(stem.empty() || stem.ends_with('-')))) stem += fits ? letter : '-';
  }
  if (stem.ends_with('-')) stem.pop_back();
  if (stem.empty()) stem = "company";
  fs::path path = shelf_of(context) / (stem + ".muster");
  for (int number = 2; fs::exists(path) || fs::exists(removed_path(path)); ++number)
    path.replace_filename(fmt::format("{}-{}.muster", stem, number));
  context.campaign = path;
  context.upload.reset();
  return context;
}

Json shelf_card(const Context& context) {
  Json card = {{"id", context.campaign->stem().string()}, {"file", context.campaign->string()}};
  try {
    const Json status = call(*find_command("status"), context, Json::object()).data;
    for (const char* key : {"company", "date", "headcount", "place", "undo"}) card[key] = status[key];
  } catch (const InputError& error) {
    card["problem"] = error.what();
  }
  return card;
}

Reply list_campaigns(const Context& context, const Json& /*arguments*/) {
  std::vector<std::pair<fs::file_time_type, fs::path>> files;
  std::error_code no_shelf_yet;
  for (const fs::directory_entry& file : fs::directory_iterator(shelf_of(context), no_shelf_yet)) {
    const bool has_id = file.path().stem().string().find_first_not_of(id_letters) == std::string::npos;
    if (has_id && file.path().extension() == ".muster" && file.is_regular_file()) {
      files.emplace_back(file.last_write_time(), file.path());
    }
  }
  std::ranges::sort(files, std::greater());
  Json cards = Json::array();
  for (const auto& [written, path] : files) cards.push_back(shelf_card({.home = context.home, .campaign = path}));
  return {{{"campaigns", cards}}};
}

std::string show_campaigns(const Json& data, const Style& style) {
  std::vector<std::vector<std::string>> rows;
  for (const Json& card : data["campaigns"]) {
    rows.push_back(
        {style(Ink::bold, card.value("company", card.value("id", ""))),
         card.contains("problem") ? style(Ink::red, card.value("problem", "")) : card["date"].value("text", ""),
         style(Ink::faint, card.value("file", ""))});
  }
  return rows.empty() ? "No campaign has been started on the page.\n" : columns(rows);
}

Reply start_campaign(const Context& context, const Json& arguments) {
  const std::string company = arguments["company"];
  const Context placed = free_place(context, company);
  create_campaign(*placed.campaign, company, context.seed);
  return {shelf_card(placed)};
}

Reply start_demo(const Context& context, const Json& /*arguments*/) {
  const Context placed = free_place(context, "demo");
  create_demo(placed);
  return {shelf_card(placed)};
}

Reply import_to_shelf(const Context& context, const Json& /*arguments*/) {
  const Context placed = free_place(context, "imported");
  import_campaign(*placed.campaign, *context.upload);
  return {shelf_card(placed)};
}

Reply remove_campaign(const Context& context, const Json& /*arguments*/) {
  const fs::path path = campaign_path(context);
  if (path.parent_path() != shelf_of(context) || !fs::exists(path)) {
    throw InputError("this campaign is not on the shelf", "Only those that the page keeps can be taken off it.");
  }
  fs::rename(path, removed_path(path));
  return {{{"file", removed_path(path).string()}}};
}

}  // namespace

std::vector<Command> shelf_commands() {
  return {
      {"campaigns", "List the campaigns that the page keeps, with their files", {}, list_campaigns, show_campaigns},
      {"campaigns demo",
       "Start a copy of the demo campaign",
       {},
       start_demo,
       [](const Json& data, const Style& style) {
         return fmt::format("{} is ready. Read its story: muster -c {} annals --from start\n",
                            style(Ink::bold, data.value("company", "")), data.value("file", ""));
       }},
      {"campaigns remove",
       "Take a campaign off the shelf, and keep its file",
       {},
       remove_campaign,
       nullptr,
       Fronts::page},
      {"campaigns import",
       "Put an exported campaign on the shelf",
       {{"file", Takes::upload, "What `export json` wrote", Given::position}},
       import_to_shelf,
       nullptr,
       Fronts::page},
      {"campaigns new",
       "Start a campaign in Muster's home folder",
       {{"company", Takes::text, "The company's name", Given::position}, seed_parameter},
       start_campaign,
       nullptr,
       Fronts::page},
  };
}

}  // namespace muster::app::annals
