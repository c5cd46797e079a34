#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "app/command.h"
#include "campaign/company/party.h"
#include "campaign/frame/campaign.h"

// How a command reaches the campaign.
namespace muster::app {

using Show = std::string (*)(const Json& data, const Style& style);

// The lines that an action wrote in the annals, under their dates.
std::string show_lines(const Json& data, const Style& style);

// A command that changes the campaign: one transaction, and one step of undo. It also takes --seed, --preview (do it
// all, save nothing) and --state (refuse unless the campaign is still in that state). `run` returns an object, or
// null, which gains "state", "preview" and "lines": the entries that it wrote, each with its "id" and "date".
Command campaign_action(std::string_view name, std::string_view summary, std::vector<Parameter> parameters,
                        Json (*run)(campaign::Campaign& campaign, const Json& arguments), Show show = show_lines);

// The parameters with those three added.
std::vector<Parameter> action_parameters(std::vector<Parameter> parameters);

// A command that only reads. Its object gains "state".
Command campaign_view(std::string_view name, std::string_view summary, std::vector<Parameter> parameters,
                      Json (*run)(const campaign::Campaign& campaign, const Json& arguments), Show show);

// The same two from within a Command's own `run`, for one that needs its Context, replies with files, or also works
// without a campaign.
Json act(const Context& context, std::string_view command, const Json& arguments,
         const std::function<Json(campaign::Campaign&)>& work);
Json look(const Context& context, const std::function<Json(const campaign::Campaign&)>& work);

// Founds a company in a new file. Throws InputError if the file exists.
void create_campaign(const std::filesystem::path& path, std::string_view company, std::uint64_t seed);
// The file that the context names. Throws InputError if it names none.
std::filesystem::path campaign_path(const Context& context);
// Runs `work` in one transaction on that file, and after a write makes a backup if one is due.
// Returns a warning if only the backup failed.
std::string with_campaign_file(const Context& context, bool writes,
                               const std::function<void(store::CampaignFile&)>& work);
std::string state_id(store::CampaignFile& file);
inline constexpr Parameter state_parameter{"state", Takes::text, "Refuse unless the campaign still has this state id"};
void check_state(store::CampaignFile& file, const Json& arguments);

inline constexpr Parameter party_parameter{"party", Takes::text, "The party concerned, if not the main one"};
// The party that party_parameter names.
campaign::Party chosen_party(const campaign::Campaign& campaign, const Json& arguments);

// An integer argument, which throws InputError if it is out of bounds.
int bounded(const Json& arguments, const char* name, int otherwise, int least, int most);

}  // namespace muster::app
