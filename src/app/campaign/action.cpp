#include "app/campaign/action.h"

#include <fmt/format.h>

#include "base/cutting.h"
#include "base/text.h"
#include "campaign/company/days.h"
#include "campaign/frame/entries.h"
#include "formats/campaign/default_rules.h"
#include "store/campaign/backups.h"
#include "store/tables/shelf.h"

namespace muster::app {
namespace {

using campaign::Campaign;
using store::CampaignFile;

// The entries that are new in this action.
Json lines_written(const Campaign& campaign) {
  Json lines = Json::array();
  const Json last_saved = campaign.saved().read("counter", campaign::entry_kind);
  std::vector<campaign::Change> entries = campaign.changes(campaign::entry_kind);
  std::erase_if(entries,
                [&](const auto& entry) { return entry.value.is_null() || entry.value["number"] <= last_saved; });
  if (entries.empty()) return lines;
  const world::Calendar calendar = campaign::calendar_of(campaign);
  for (campaign::Change& entry : entries) {
    entry.value["id"] = entry.id;
    entry.value["date"] = calendar.date(entry.value["day"]).text;
    lines.push_back(std::move(entry.value));
  }
  return lines;
}

// What `undo` and `history` call the action: its reply's "summary", or else the start of its first line.
std::string summary_of(std::string_view command, const Json& reply) {
  constexpr std::size_t longest = 160;
  if (reply.contains("summary") && reply["summary"].is_string()) return reply["summary"];
  if (reply["lines"].empty()) return std::string(command);
  std::string text = campaign::without_links(reply["lines"][0].value("text", ""));
  return shortened(text, std::min(text.find('\n'), longest));
}

Json perform(CampaignFile& file, std::string_view command, const Json& arguments, std::uint64_t seed,
             const std::function<Json(Campaign&)>& work) {
  Campaign campaign(file, formats::default_campaign_rules, seed);
  Json reply;
  const auto run = [&] {
    reply = work(campaign);
    reply["lines"] = lines_written(campaign);
    reply["preview"] = arguments.value("preview", false);
  };
  if (arguments.value("preview", false)) {
    file.rehearse(run);
  } else {
    run();
    file.append({.command = std::string(command), .summary = summary_of(command, reply), .seed = seed},
                campaign.changes());
  }
  reply["state"] = state_id(file);
  return reply;
}

}  // namespace

std::filesystem::path campaign_path(const Context& context) {
  if (context.campaign) return *context.campaign;
  throw InputError("this command needs a campaign",
                   "Name one with -c FILE, or start one: muster new FILE --company NAME");
}

std::string with_campaign_file(const Context& context, bool writes, const std::function<void(CampaignFile&)>& work) {
  if (context.batch != nullptr) {
    work(*context.batch);
    return {};
  }
  CampaignFile file(campaign_path(context));
  file.transaction(writes ? CampaignFile::Access::write : CampaignFile::Access::read, [&] { work(file); });
  try {
    if (writes) store::back_up_if_due(file, std::time(nullptr));
  } catch (const std::exception& error) {
    return fmt::format("the action is saved, but a backup could not be made: {}", error.what());
  }
  return {};
}

std::string state_id(CampaignFile& file) { return fmt::format("{:016x}", file.head().state); }

void check_state(CampaignFile& file, const Json& arguments) {
  if (arguments.contains("state") && arguments["state"] != state_id(file)) {
    throw StaleError("the campaign has changed since this was shown", "Look at it again, then repeat the action.");
  }
}

void create_campaign(const std::filesystem::path& path, std::string_view company, std::uint64_t seed) {
  CampaignFile::create(path, [&](CampaignFile& file) {
    file.transaction(CampaignFile::Access::write, [&] {
      perform(file, "new", Json::object(), seed, [&](Campaign& campaign) {
        campaign::found_company(campaign, company);
        return Json();
      });
    });
  });
}

Json act(const Context& context, std::string_view command, const Json& arguments,
         const std::function<Json(Campaign&)>& work) {
  Json reply;
  const std::string warning = with_campaign_file(context, true, [&](CampaignFile& file) {
    check_state(file, arguments);
    // The dice follow from the state and the command, so undoing an action and repeating it rolls the same.
    const std::uint64_t seed =
        arguments.contains("seed") ? context.seed : campaign::checksum(command, file.head().state);
    store::TableShelf tables(context.home);
    reply = perform(file, command, arguments, seed, [&](Campaign& campaign) {
      campaign.use_tables(tables);
      return work(campaign);
    });
  });
  if (!warning.empty()) reply["warnings"].push_back(warning);
  return reply;
}

Json look(const Context& context, const std::function<Json(const Campaign&)>& work) {
  Json reply;
  with_campaign_file(context, false, [&](CampaignFile& file) {
    reply = work(Campaign(file, formats::default_campaign_rules));
    reply["state"] = state_id(file);
  });
  return reply;
}

std::vector<Parameter> action_parameters(std::vector<Parameter> parameters) {
  parameters.insert(
      parameters.end(),
      {seed_parameter, {"preview", Takes::flag, "Show what would happen, and change nothing"}, state_parameter});
  return parameters;
}

Command campaign_action(std::string_view name, std::string_view summary, std::vector<Parameter> parameters,
                        Json (*run)(Campaign&, const Json&), Show show) {
  return {name, summary, action_parameters(std::move(parameters)),
          [name, run](const Context& context, const Json& arguments) {
            return Reply{act(context, name, arguments, [&](Campaign& campaign) { return run(campaign, arguments); })};
          },
          show};
}

Command campaign_view(std::string_view name, std::string_view summary, std::vector<Parameter> parameters,
                      Json (*run)(const Campaign&, const Json&), Show show) {
  return {name, summary, std::move(parameters),
          [run](const Context& context, const Json& arguments) {
            return Reply{look(context, [&](const Campaign& campaign) { return run(campaign, arguments); })};
          },
          show};
}

std::string show_lines(const Json& data, const Style& style) {
  std::string text = data.value("preview", false) ? style(Ink::yellow, "A preview: nothing has changed.") + "\n" : "";
  std::string date;
  for (const Json& line : data["lines"]) {
    if (line["date"] != std::exchange(date, line["date"])) text += style(Ink::blue, date) + "\n";
    text += wrapped(campaign::without_links(line.value("text", "")), style);
    if (line.contains("dice") && line["dice"].is_string()) {
      const std::string dice = wrapped(line.value("dice", ""), style, "    ");
      text += style(Ink::faint, dice.substr(0, dice.size() - 1)) + "\n";
    }
  }
  return text;
}

campaign::Party chosen_party(const Campaign& campaign, const Json& arguments) {
  return campaign::find_party(campaign, arguments.value("party", ""));
}

int bounded(const Json& arguments, const char* name, int otherwise, int least, int most) {
  if (!arguments.contains(name)) return otherwise;
  const Json& value = arguments[name];
  if (value.is_number_integer() && value.get<double>() >= least && value.get<double>() <= most) return value;
  throw InputError(fmt::format("{} must be from {} to {}", name, with_commas(least), with_commas(most)));
}

}  // namespace muster::app
