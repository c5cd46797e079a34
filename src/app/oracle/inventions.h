#pragma once

#include <string>
#include <vector>

#include "app/command.h"
#include "campaign/frame/campaign.h"
#include "oracle/roller.h"

// What the generators make, as JSON: {"kind", "text"}, with a "name" and "facts" (a line) where they apply.
namespace muster::app::referee {

const std::vector<std::string>& invention_kinds();

// `soldiers` is how many the company has, which sets a contract's pay.
Json invent(oracle::Roller& roller, const std::string& kind, const Json& arguments, int soldiers);

// Makes it part of the campaign: a page, a place, a contract, a battle or a line in the annals.
Json keep_invention(const Context& context, campaign::Campaign& campaign, const Json& invention);

}  // namespace muster::app::referee
