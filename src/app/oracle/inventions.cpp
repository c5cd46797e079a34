#include "app/oracle/inventions.h"

#include <fmt/format.h>

#include "app/campaign/action.h"
#include "app/campaign/engagement.h"
#include "base/text.h"
#include "campaign/annals/pages.h"
#include "campaign/company/agreements.h"
#include "campaign/company/places.h"
#include "campaign/frame/entries.h"
#include "formats/annals/markdown.h"
#include "formats/document.h"
#include "oracle/generators.h"

namespace muster::app::referee {
namespace {

using campaign::Campaign;
using formats::Node;

constexpr int largest_force = 1'000'000;

Json contract_json(const oracle::Contract& contract) {
  return {{"name", contract.title},
          {"facts", fmt::format("{}, {}", counted(contract.pay, "coin"), counted(contract.days, "day"))},
          {"text", contract.task},
          {"patron", contract.patron.name},
          {"patron_text", contract.patron.text},
          {"complication", contract.complication},
          {"pay", contract.pay},
          {"days", contract.days}};
}

Json force_json(const oracle::Force& force) {
  Json units = Json::array();
  std::vector<std::string> facts;
  for (const oracle::Troops& troops : force.units) {
    units.push_back({{"name", troops.name},
                     {"count", troops.count},
                     {"type", troops.type},
                     {"armor", troops.armor},
                     {"training", troops.training}});
    facts.push_back(fmt::format("{}: {} {} {}, {} armor", troops.name, with_commas(troops.count), troops.training,
                                troops.type, troops.armor == "none" ? "no" : troops.armor));
  }
  return {{"name", force.name}, {"facts", join(facts, "; ")}, {"text", force.text}, {"units", units}};
}

// Gives it a page, and refuses a name that the story already uses for something else.
std::string introduce_as(Campaign& campaign, std::string_view kind, const Node& name, const Node& text) {
  std::string checked = campaign::checked_name(name.text(), kind);
  if (has_page(campaign, checked)) {
    throw InputError(fmt::format("the campaign already has a page for \"{}\"", checked), "Generate another.");
  }
  ensure_page(campaign, kind, checked, formats::markdown_escaped(text.text()));
  introduce(campaign, kind, checked);
  return checked;
}

Json keep_page(Campaign& campaign, const std::string& kind, const Node& made) {
  const bool person = kind == "person" || kind == "name";
  const std::string page_kind = person ? "person" : (kind == "faction" ? "faction" : "place");
  const std::string name = introduce_as(campaign, page_kind, made.required("name"), made["text"]);
  if (kind == "settlement") put_settlement(campaign, {.name = name, .size = made["size"].text()});
  record_line(campaign, {.topic = "discovery",
                         .text = fmt::format("{} {}.", person ? "We met" : "We learned of", campaign::link_to(name))});
  return {{"page", name}};
}

Json keep_contract(Campaign& campaign, const Node& made) {
  const std::string patron = introduce_as(campaign, "person", made.required("patron"), made["patron_text"]);
  std::string aim = made.required("text").text();
  if (aim.ends_with('.')) aim.pop_back();
  const campaign::Contract contract =
      agree_contract(campaign, {.patron = patron,
                                .aim = aim,
                                .pay = made.required("pay").number(0, 1e9),
                                .deadline = get_party(campaign).day + made.required("days").integer(1, largest_force),
                                .notes = made["complication"].text()});
  return {{"contract", contract.number}};
}

Json keep_force(const Context& context, Campaign& campaign, const Node& made) {
  const std::string name = made.required("name").name();
  const Json request = {{"title", name},
                        {"against", name},
                        {"enemy", made.required("units").json()},
                        {"ground", {{"notes", made["text"].text()}}}};
  return {{"battle", engage(context, campaign, request)["battle"]}};
}

}  // namespace

const std::vector<std::string>& invention_kinds() {
  static const std::vector<std::string> kinds = {"person", "name",   "settlement", "feature", "contract",
                                                 "force",  "rumour", "camp event", "faction"};
  return kinds;
}

Json invent(oracle::Roller& roller, const std::string& kind, const Json& arguments, int soldiers) {
  Json made = {{"text", ""}};
  if (kind == "person") {
    const oracle::Person person = invent_person(roller, arguments.value("culture", ""));
    made = {{"name", person.name}, {"facts", person.culture}, {"text", person.text}};
  } else if (kind == "name") {
    made["name"] = invent_name(roller, arguments.value("culture", ""));
  } else if (kind == "settlement") {
    const oracle::Site site = invent_settlement(roller, arguments.value("size", ""));
    made = {{"name", site.name}, {"size", site.size}, {"text", site.text}};
  } else if (kind == "feature") {
    const oracle::Site site = invent_feature(roller, arguments.value("terrain", ""));
    made = {{"name", site.name}, {"text", site.text}};
  } else if (kind == "contract") {
    made = contract_json(invent_contract(roller, bounded(arguments, "count", soldiers, 1, largest_force)));
  } else if (kind == "force") {
    const int count = bounded(arguments, "count", 0, 1, largest_force);
    made = force_json(invent_force(roller, count > 0 ? std::optional(count) : std::nullopt));
  } else if (kind == "faction") {
    made["name"] = invent_faction_name(roller);
  } else {
    made["text"] = kind == "rumour" ? invent_rumour(roller) : invent_camp_event(roller);
  }
  made["kind"] = kind;
  return made;
}

Json keep_invention(const Context& context, Campaign& campaign, const Json& invention) {
  if (!invention.is_object()) throw InputError("the result must be one that `generate` gave");
  const formats::Document document = formats::document_of(invention);
  const Node made(document);
  const std::string& kind = invention_kinds()[made.required("kind").one_of(invention_kinds(), "kind")];
  if (kind == "contract") return keep_contract(campaign, made);
  if (kind == "force") return keep_force(context, campaign, made);
  if (kind != "rumour" && kind != "camp event") return keep_page(campaign, kind, made);
  return {{"entry", record_line(campaign, {.topic = kind == "rumour" ? "rumour" : "camp",
                                           .text = made.required("text").text()})}};
}

}  // namespace muster::app::referee
