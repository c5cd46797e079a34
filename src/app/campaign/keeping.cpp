// Checking a campaign, backing it up, and moving it whole.
#include "app/campaign/keeping.h"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <iostream>

#include "app/campaign/areas.h"
#include "base/text.h"
#include "campaign/frame/hooks.h"
#include "formats/campaign/default_rules.h"
#include "store/campaign/archive.h"
#include "store/campaign/backups.h"
#include "store/campaign/check.h"

namespace muster::app {
namespace {

using store::CampaignFile;

// Returns the company's name.
std::string audit_books(CampaignFile& file) {
  const campaign::Campaign campaign(file, formats::default_campaign_rules);
  std::vector<std::string> faults;
  try {
    for (const auto audit : campaign::hooks().audit) audit(campaign, faults);
    for (const campaign::Record& section : campaign.scan(campaign::house_rules_kind)) {
      for (const auto check : campaign::hooks().rules_changed) check(campaign, section.id);
    }
    if (faults.empty()) return campaign::company_name(campaign);
  } catch (const Json::exception&) {
    faults.emplace_back("a record has the wrong shape");
  }
  throw InputError("the books do not balance: " + join(faults, "; "));
}

Reply run_check(const Context& context, const Json& /*arguments*/) {
  Json reply;
  const auto check = [&](CampaignFile& file) {
    store::check_history(file);
    reply = {{"ok", true}, {"company", audit_books(file)}, {"actions", file.head().number}, {"state", state_id(file)}};
  };
  if (context.batch != nullptr) {
    check(*context.batch);
  } else {
    CampaignFile file(campaign_path(context));
    file.transaction(file.is_read_only() ? CampaignFile::Access::read : CampaignFile::Access::write,
                     [&] { check(file); });
  }
  return {reply};
}

Json backup_json(const store::Backup& backup) {
  return {{"number", backup.number},
          {"action", backup.action},
          {"file", backup.path.string()},
          {"time", fmt::format("{:%Y-%m-%d %H:%M}", fmt::localtime(backup.time))}};
}

std::filesystem::path unbatched_path(const Context& context) {
  if (context.batch != nullptr) throw InputError("this cannot be part of a batch, which could not take it back");
  return campaign_path(context);
}

Reply run_backups(const Context& context, const Json& /*arguments*/) {
  Json list = Json::array();
  for (const store::Backup& backup : store::list_backups(campaign_path(context))) list.push_back(backup_json(backup));
  return {{{"backups", list}}};
}

std::string show_backups(const Json& data, const Style& style) {
  std::vector<std::vector<std::string>> rows = {{"Backup", "Made", "Actions", "File"}};
  for (const Json& backup : data["backups"]) {
    rows.push_back({backup["number"].dump(), backup.value("time", ""), with_commas(backup["action"]),
                    style(Ink::faint, backup.value("file", ""))});
  }
  return rows.size() == 1 ? "There are no backups yet.\n" : columns(rows);
}

Reply run_backup(const Context& context, const Json& /*arguments*/) {
  CampaignFile file(unbatched_path(context));
  return {backup_json(store::back_up(file, std::time(nullptr)))};
}

Reply run_restore(const Context& context, const Json& arguments) {
  const std::filesystem::path path = unbatched_path(context);
  std::vector<store::Backup> backups = store::list_backups(path);
  if (arguments.contains("backup"))
    std::erase_if(backups, [&](const store::Backup& one) { return arguments["backup"] != one.number; });
  Json warnings = Json::array();
  for (const store::Backup& backup : backups) {
    try {
      Json reply = backup_json(backup);
      reply["kept"] = store::restore_backup(path, backup, std::time(nullptr)).string();
      reply["warnings"] = warnings;
      return {reply};
    } catch (const InputError& error) {
      if (&backup == &backups.back()) throw;
      warnings.push_back(fmt::format("backup {} was passed over: {}", backup.number, error.what()));
    }
  }
  throw InputError("there is no such backup", "`backups` lists them.", {path.string()});
}

std::string show_restore(const Json& data, const Style& /*style*/) {
  return fmt::format("Restored backup {}, of {}, with {}.\n", data.value("number", 0), data.value("time", ""),
                     counted(data["action"], "action")) +
         (data.value("kept", "").empty() ? ""
                                         : fmt::format("What it replaced is kept as {}\n", data.value("kept", "")));
}

Reply export_json(const Context& context, const Json& /*arguments*/) {
  Reply reply;
  with_campaign_file(context, false, [&](CampaignFile& file) {
    reply.files.push_back({"campaign.json", "application/json", store::write_archive(file)});
    reply.data = {{"actions", file.head().number}, {"state", state_id(file)}};
  });
  return reply;
}

Reply import_json(const Context& context, const Json& arguments) {
  if (!context.upload) throw InputError("no file is given");
  const std::filesystem::path path =
      arguments.contains("into") ? std::filesystem::path(arguments.value("into", "")) : unbatched_path(context);
  try {
    Json reply = import_campaign(path, *context.upload);
    reply["file"] = path.string();
    return {reply};
  } catch (const InputError& error) {
    throw error.at({context.upload->string()});
  }
}

}  // namespace

Json import_campaign(const std::filesystem::path& path, const std::filesystem::path& source) {
  std::ifstream opened;
  if (source != "-") opened.open(source, std::ios::binary);
  if (!opened || std::filesystem::is_directory(source))
    throw InputError("cannot read it", "Check the name and folder.");
  Json reply;
  CampaignFile::create(path, [&](CampaignFile& file) {
    file.transaction(CampaignFile::Access::write, [&] {
      store::read_archive(file, opened.is_open() ? opened : std::cin);
      reply["company"] = audit_books(file);
      reply["actions"] = file.head().number;
    });
  });
  return reply;
}

std::vector<Command> company::keeping_commands() {
  return {
      {"check",
       "Check that the file is whole and agrees with its history",
       {},
       run_check,
       [](const Json& data, const Style& style) {
         return fmt::format("{} Its state agrees with its {}.\n", style(Ink::green, "The campaign is whole."),
                            counted(data["actions"], "action"));
       }},
      {"backups", "List the backups, which are made as you play", {}, run_backups, show_backups},
      {"backup",
       "Make a backup now",
       {},
       run_backup,
       [](const Json& data, const Style&) {
         return fmt::format("Backup {} is {}\n", data.value("number", 0), data.value("file", ""));
       }},
      {"restore",
       "Go back to a backup, keeping what it replaces",
       {{"backup", Takes::integer, "Its number (default: the newest that is whole)", Given::optional_position}},
       run_restore,
       show_restore},
      {"export json",
       "Write the whole campaign, with its history, as JSON",
       {{"file", Takes::output, "Where to write it (default: the screen)", Given::optional_position}},
       export_json,
       [](const Json& data, const Style&) {
         return fmt::format("Exported {}.\n", counted(data["actions"], "action"));
       }},
      {"import json",
       "Make a campaign file from such an export",
       {{"file", Takes::upload, "The JSON; - is standard input", Given::position},
        {"into", Takes::text, "The new campaign file (default: that of -c)", Given::optional_position}},
       import_json,
       [](const Json& data, const Style&) {
         return fmt::format("{} is in {}, with its {}.\n", data.value("company", ""), data.value("file", ""),
                            counted(data["actions"], "action"));
       },
       Fronts::terminal},
  };
}

}  // namespace muster::app
