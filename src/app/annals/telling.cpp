#include "app/annals/telling.h"

#include "app/annals/reader.h"
#include "app/battle/report.h"
#include "app/battle/service.h"
#include "app/campaign/action.h"
#include "base/text.h"
#include "campaign/annals/entries.h"
#include "campaign/annals/pages.h"
#include "campaign/company/aftermath.h"
#include "campaign/company/days.h"
#include "campaign/company/roster.h"
#include "campaign/company/stores.h"
#include "formats/campaign/default_rules.h"
#include "store/campaign/campaign_file.h"
#include "store/campaign/database.h"

namespace muster::app::annals {
namespace {

using namespace campaign;
using formats::Chronicle;

// So many records are parsed at a time, to keep a long campaign's JSON out of memory.
constexpr std::size_t records_at_once = 2000;

using StoreChanges = std::map<int, std::map<std::string, double>>;  // by day, then by store

StoreChanges store_changes(const Campaign& campaign) {
  StoreChanges changes;
  LedgerQuery query{.limit = records_at_once};
  for (auto lines = ledger_lines(campaign, query); !lines.empty(); lines = ledger_lines(campaign, query)) {
    for (const Json& line : lines) changes[line["last_day"]][line["store"]] += line.value("change", 0.0);
    query.before = lines.back()["number"];
  }
  return changes;
}

void begin_day(formats::ToldChapter& chapter, const Json& entry, StoreChanges& untold) {
  formats::ToldDay& day = chapter.days.emplace_back(formats::ToldDay{.date = entry["date"]});
  for (; !untold.empty() && untold.begin()->first <= entry.value("day", 0); untold.erase(untold.begin())) {
    for (const auto& [store, change] : untold.begin()->second) {
      day.store_changes[store] = rounded_amount(day.store_changes[store] + change);
    }
  }
  std::erase_if(day.store_changes, [](const auto& change) { return change.second == 0; });
}

void tell_entry(Chronicle& chronicle, const Json& entry, StoreChanges& untold) {
  if (entry["topic"] == "book") {
    chronicle.books.push_back({entry["ordinal"], entry["line"], entry["prose"]});
    return;
  }
  if (chronicle.books.empty()) chronicle.books.emplace_back();
  std::vector<formats::ToldChapter>& chapters = chronicle.books.back().chapters;
  if (entry["topic"] == "chapter") {
    chapters.push_back({entry["ordinal"], entry["line"], entry["prose"]});
    return;
  }
  if (chapters.empty()) chapters.emplace_back();
  formats::ToldChapter& chapter = chapters.back();
  if (chapter.days.empty() || chapter.days.back().date != entry.value("date", "")) begin_day(chapter, entry, untold);
  chapter.days.back().entries.push_back(
      {entry["topic"], entry["line"], entry["dice"], entry["prose"], entry["party"], entry.value("battle", Json())});
}

// Null if the player has deleted the battle since.
Json fought_battle(const store::BattleBook& book, const Json& id) {
  try {
    Json view = battle_view(book, parse_integer(battle_key(id)).value_or(0));
    for (Json& event : view["events"]) {
      if (event["type"] == "roll") event["dice"] = dice_thrown(event);
    }
    return view;
  } catch (const InputError&) {
    return {};
  }
}

void tell_annals(const Campaign& campaign, const store::BattleBook& book, Chronicle& chronicle) {
  Reader reader(campaign);
  StoreChanges untold = store_changes(campaign);
  Range range{.limit = records_at_once};
  for (auto records = campaign.scan(entry_kind, range); !records.empty(); records = campaign.scan(entry_kind, range)) {
    if (range.after.empty()) chronicle.first_date = reader.entry(records.front())["date"];
    for (const Record& record : records) {
      Json entry = reader.entry(record);
      if (entry.contains("battle")) entry["battle"] = fought_battle(book, entry["battle"]);
      tell_entry(chronicle, entry, untold);
    }
    range.after = records.back().id;
  }
  chronicle.last_date = reader.calendar().date(world_day(campaign)).text;
}

void tell_pages(const Campaign& campaign, Chronicle& chronicle) {
  for (const Record& record : campaign.scan(page_kind)) {
    const Page page = record.value;
    const Blob portrait = campaign.saved().read_blob(page.portrait).value_or(Blob());
    chronicle.pages.push_back({page.name, page.kind, page.text, {portrait.media_type, portrait.bytes}});
  }
}

void tell_company(const Campaign& campaign, Chronicle& chronicle) {
  chronicle.company = company_name(campaign);
  std::map<std::string, double> stores;
  for (const Party& party : all_parties(campaign)) {
    for (const auto& [store, amount] : party.stores) stores[store] += amount;
  }
  for (const Unit& unit : all_units(campaign)) {
    const std::string party = unit.party == main_party ? "" : party_name(campaign, unit.party);
    if (unit.named) {
      const std::string role = unit.role.empty() ? unit.status : unit.role;
      chronicle.people.push_back({unit.name, unit.count > 0 ? role : role + ", " + unit.fate});
    } else {
      chronicle.units.push_back({unit.name, unit.count, describe(unit, unit.count), unit.captain, party});
    }
  }
  for (const auto& [store, amount] : stores) chronicle.stores[store] = amount_json(amount).dump();
}

}  // namespace

Chronicle tell_campaign(const Context& context) {
  Chronicle chronicle;
  with_campaign_file(context, false, [&](store::CampaignFile& file) {
    const Campaign campaign(file, formats::default_campaign_rules);
    tell_company(campaign, chronicle);
    tell_annals(campaign, store::BattleBook(file.database().connection()), chronicle);
    tell_pages(campaign, chronicle);
  });
  return chronicle;
}

}  // namespace muster::app::annals
