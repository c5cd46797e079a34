#include "campaign/company/aftermath.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "campaign/company/attrition.h"
#include "campaign/company/succession.h"
#include "campaign/frame/entries.h"

namespace muster::campaign {

MUSTER_RECORD(Losses, unit, side, ours, enemy, named, count, out, dead, wounded, captured, fled, dice)
MUSTER_RECORD(Aftermath, outcome, medic, rows)

namespace {

const Json& by_name(const Json& list, const std::string& name) {
  static const Json none = Json::object();
  const auto found = std::find_if(list.begin(), list.end(), [&](const Json& item) { return item["name"] == name; });
  return found == list.end() ? none : *found;
}

const Combatant* combatant_called(const Engagement& engagement, const std::string& name) {
  const auto found = std::ranges::find(engagement.ours, name, &Combatant::name);
  return found == engagement.ours.end() ? nullptr : &*found;
}

bool has_medic(const Campaign& campaign, const std::string& party) {
  return std::ranges::any_of(all_units(campaign, party), [](const Unit& unit) {
    const std::string role = fold(unit.role);
    const auto is = [&](std::string_view word) { return role.find(word) != std::string::npos; };
    return unit.fit() > 0 && unit.status != prisoner &&
           (is("medic") || is("surgeon") || is("healer") || is("physician"));
  });
}

bool left_the_field(const Json& view, const Json& side) {
  if (!view["winners"].empty()) return std::count(view["winners"].begin(), view["winners"].end(), side) == 0;
  return std::none_of(view["units"].begin(), view["units"].end(), [&](const Json& unit) {
    return unit["side"] == side && (unit["state"] == "steady" || unit["state"] == "shaken");
  });
}

void sort_the_fallen(const Campaign& campaign, Losses& row, bool medic, dice::Generator& generator) {
  constexpr int most_faces_shown = 40;
  const auto die = static_cast<int>(company_rule(campaign, "aftermath", "die"));
  const double deadly = company_rule(campaign, "aftermath", medic ? "dead_with_medic" : "dead");
  std::vector<int> faces;
  for (int fallen = 0; fallen < row.out; ++fallen) {
    const int face = generator.face(die);
    ++(face <= deadly ? row.dead : row.wounded);
    if (row.out <= most_faces_shown) faces.push_back(face);
  }
  if (row.out > 0) row.dice = fmt::format("{}d{}{}{}", row.out, die, faces.empty() ? "" : ": ", fmt::join(faces, " "));
}

// A unit that others merged into fought with more people than are its own. Their share of its losses goes back to them.
void share_with_the_merged(std::vector<Losses>& rows, const Engagement& engagement, const Json& units) {
  std::vector<Losses*> guests;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    if (units[index].value("merged", false) && units[index]["side"] == engagement.side) guests.push_back(&rows[index]);
  }
  if (guests.empty()) return;
  std::int64_t theirs = 0;
  for (Losses& row : rows) {
    const Combatant* host = combatant_called(engagement, row.unit);
    if (host == nullptr || host->count >= row.count) continue;
    const std::int64_t share = std::int64_t{row.out} * (row.count - host->count) / row.count;
    theirs += share;
    row.out -= static_cast<int>(share);
    row.count = host->count;
  }
  std::int64_t standing = 0;
  for (const Losses* guest : guests) standing += guest->count - guest->out;
  for (Losses* guest : guests) {
    const int left = guest->count - guest->out;
    const std::int64_t share = left == 0 ? 0 : std::min<std::int64_t>(left, theirs * left / standing);
    guest->out += static_cast<int>(share);
    theirs -= share;
    standing -= left;
  }
}

// "2 dead, 5 wounded and 1 captured"; empty if there are none.
std::string losses_text(const Losses& row) {
  std::vector<std::string> parts;
  for (const auto& [count, word] :
       {std::pair{row.dead, "dead"}, {row.wounded, "wounded"}, {row.captured, "captured"}, {row.fled, "fled"}}) {
    if (count > 0) parts.push_back(row.named ? word : fmt::format("{} {}", with_commas(count), word));
  }
  return listed(parts);
}

void suffer(Campaign& campaign, const Combatant& combatant, const Losses& row, const Json& view) {
  const int lost = row.dead + row.wounded + row.captured + row.fled;
  std::optional<Unit> unit = unit_named(campaign, combatant.unit);
  if (lost > (unit ? unit->fit() : 0)) {
    throw InputError(fmt::format("the roster has changed: {} no longer has {} to lose", combatant.unit,
                                 counted(lost, "fit person", "fit people")),
                     "Undo that change, or amend its losses here.");
  }
  if (!unit) return;
  if (unit->named)
    unit->injuries =
        std::max(by_name(view["units"], row.unit).value("injuries", 0), unit->injuries + (row.wounded > 0 ? 1 : 0));
  wound_each(campaign, *unit, row.wounded);
  lose(campaign, *unit, row.dead, "dead");
  lose(campaign, *unit, row.captured, "captured");
  lose(campaign, *unit, row.fled, "fled");
  put_unit(campaign, *unit);
}

void take_prisoners(Campaign& campaign, const Engagement& engagement, const Losses& row) {
  const auto arms = engagement.others.find(row.unit);
  const std::string name = page_name(row.unit) + (row.named ? "" : " (prisoners)");
  Unit prisoners{.name = free_unit_name(campaign, name),
                 .named = row.named,
                 .status = prisoner,
                 .party = engagement.party,
                 .arms = arms == engagement.others.end() ? engagement.others.at("") : arms->second,
                 .notes = fmt::format("Of {}; taken at {}", row.side, engagement.title)};
  enrol(campaign, prisoners, row.captured);
  wound_each(campaign, prisoners, std::clamp(row.out - row.dead - row.wounded, 0, row.captured));
}

// What heroes spent in the battle stays spent.
void keep_resources(Campaign& campaign, const Engagement& engagement, const Json& view) {
  const auto same_word = [](std::string a, std::string b) {
    for (std::string* word : {&a, &b})
      std::erase_if(*word, [](char letter) { return letter == ' ' || letter == '_' || letter == '-'; });
    return fold(a) == fold(b);
  };
  for (const Json& hero : view.value("heroes", Json::array())) {
    const Combatant* combatant = combatant_called(engagement, hero["name"]);
    std::optional<Unit> person = combatant == nullptr ? std::nullopt : unit_named(campaign, combatant->unit);
    if (!person) continue;
    for (auto& [name, amount] : person->resources) {
      for (const auto& left : hero["resources"].items())
        amount = same_word(left.key(), name) ? left.value().get<int>() : amount;
    }
    put_unit(campaign, *person);
  }
}

}  // namespace

Aftermath roll_aftermath(const Campaign& campaign, const Engagement& engagement, const Json& view) {
  const bool duel = view["kind"] == "duel";
  const bool we_left = left_the_field(view, engagement.side);
  const char* decided = we_left ? "defeat" : "victory";
  Aftermath aftermath{.outcome = view["winners"].empty() ? "draw" : decided,
                      .medic = has_medic(campaign, engagement.party)};
  const Json our_camp = by_name(view["sides"], engagement.side).value("camp", Json());
  dice::Generator generator(engagement.seed);
  const auto add_row = [&](Losses row, const Json& unit) {
    row.side = unit.value("side", engagement.side);
    row.enemy = by_name(view["sides"], row.side).value("camp", Json()) != our_camp;
    const Combatant* combatant = row.enemy ? nullptr : combatant_called(engagement, row.unit);
    const std::optional<Unit> ours = combatant == nullptr ? std::nullopt : unit_named(campaign, combatant->unit);
    row.ours = combatant != nullptr;
    row.named = ours ? ours->named : duel;
    if (duel) {
      (unit.value("fate", Json()) == "dead" ? row.dead : row.wounded) = row.out;
    } else {
      sort_the_fallen(campaign, row, aftermath.medic && !row.enemy, generator);
    }
    // Somebody must hold the field to take prisoners.
    const bool taken = left_the_field(view, row.side) && (row.enemy ? !we_left : !view["winners"].empty());
    const std::string state = unit.value("state", "");
    if (taken) row.captured = std::exchange(row.wounded, 0) + (state == "surrendered" ? row.count - row.out : 0);
    const bool ran = state == "routed" || (state == "withdrawn" && !unit.value("merged", false));
    if (row.enemy && ran) row.fled = row.count - row.out;
    aftermath.rows.push_back(std::move(row));
  };
  std::vector<Losses> fallen;
  for (const Json& unit : view["units"]) {
    const int count = duel ? 1 : unit.value("count", 0);
    const int out =
        duel ? static_cast<int>(unit["state"] == "down") : std::clamp(unit.value("casualties", 0), 0, count);
    fallen.push_back({.unit = unit["name"], .count = count, .out = out});
  }
  share_with_the_merged(fallen, engagement, view["units"]);
  for (std::size_t index = 0; index < fallen.size(); ++index) add_row(fallen[index], view["units"][index]);
  // Captains and heroes are not among a unit's count. A captain falls if the unit is wiped out or loses its leader.
  for (const Combatant& person : engagement.ours) {
    if (!by_name(view["units"], person.name).empty()) continue;
    const Json& led = by_name(view["units"], person.leads);
    const bool fell = led.value("state", "") == "destroyed" || led.value("leader_lost", false);
    add_row({.unit = person.name, .count = 1, .out = fell ? 1 : 0}, led);
  }
  return aftermath;
}

void apply_aftermath(Campaign& campaign, Engagement engagement, const Aftermath& aftermath, const Json& view) {
  std::vector<std::string> ours;
  std::vector<std::string> allies;
  std::vector<std::string> theirs;
  std::vector<std::string> rolled;
  keep_resources(campaign, engagement, view);
  for (const Losses& row : aftermath.rows) {
    if (row.ours) suffer(campaign, *combatant_called(engagement, row.unit), row, view);
    if (row.enemy && row.captured > 0) take_prisoners(campaign, engagement, row);
    if (const std::string text = losses_text(row); !text.empty()) {
      auto& friendly = row.ours ? ours : allies;
      (row.enemy ? theirs : friendly)
          .push_back(fmt::format("{}, {}", row.named && row.ours ? link_to(row.unit) : row.unit, text));
    }
    if (!row.dice.empty()) rolled.push_back(row.unit + " " + row.dice);
  }
  Party party = get_party(campaign, engagement.party);
  party.days_rested = 0;
  const bool moved = aftermath.outcome != "draw" && move_morale(campaign, party, aftermath.outcome.c_str()) != 0;
  put_party(campaign, party);
  engagement.result = aftermath;
  put_engagement(campaign, engagement);

  std::string text = fmt::format("{}: a {}. ", engagement.title, aftermath.outcome);
  text += ours.empty() ? "We lost nobody." : fmt::format("We lost: {}.", join(ours, "; "));
  if (!allies.empty()) text += fmt::format(" Our allies lost: {}.", join(allies, "; "));
  if (!theirs.empty()) text += fmt::format(" The enemy lost: {}.", join(theirs, "; "));
  if (moved) text += fmt::format(" Morale stands at {}.", party.morale);
  record_line(campaign, {.topic = "battle",
                         .text = text,
                         .dice = join(rolled, "; "),
                         .party = party.id,
                         .more = {{"battle", engagement.battle}}});
  for (const Losses& row : aftermath.rows) {
    if (row.ours && row.named && row.dead > 0) mourn(campaign, combatant_called(engagement, row.unit)->unit);
  }
  const Json ended = {{"battle", engagement.battle},  {"title", engagement.title},   {"party", party.id},
                      {"outcome", aftermath.outcome}, {"origin", engagement.origin}, {"rows", aftermath.rows}};
  for (const auto hook : hooks().battle_ended) hook(campaign, ended);
}

}  // namespace muster::campaign
