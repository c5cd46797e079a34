#include "campaign/map/atlas.h"

#include <set>

namespace muster {

void to_json(Json& json, const Hex& hex) { json = hex_name(hex); }
void from_json(const Json& json, Hex& hex) { hex = world::hex_named(json.get_ref<const std::string&>()); }

}  // namespace muster

namespace muster::campaign {
namespace {

constexpr std::string_view sheet_kind = "map sheet";

// The sheets at the western and northern edges start just past the last hex that has a name.
std::string sheet_id(Hex corner) {
  return hex_name({corner.column / world::sheet_side, corner.row / world::sheet_side});
}

Hex sheet_corner(std::string_view id) {
  const Hex sheet = world::hex_named(id);
  return {sheet.column * world::sheet_side, sheet.row * world::sheet_side};
}

world::Chart blank_chart() {
  world::Chart chart;
  chart.edit(starting_hex) = {world::Terrain::plains, world::Sight::visited};
  return chart;
}

world::Chart load_sheets(const Campaign& campaign, const std::set<Hex>& corners) {
  if (!map_has_begun(campaign)) return blank_chart();
  world::Chart chart;
  for (const Hex corner : corners) {
    const Json text = campaign.get(sheet_kind, sheet_id(corner));
    if (!text.is_null()) chart.edit_sheet(corner) = world::sheet_from_text(text.get_ref<const std::string&>());
  }
  return chart;
}

void save_sheets(Campaign& campaign, const world::Chart& chart) {
  Json state = campaign.get("map", "chart");
  std::uint64_t revision = state.is_null() ? 0 : checksum(state["revision"].get<std::string>());
  std::size_t sheets = state.is_null() ? 0 : state["sheets"].get<std::size_t>();
  bool changed = false;
  for (const auto& [corner, sheet] : chart.sheets()) {
    const std::string id = sheet_id(corner);
    const std::string text = world::sheet_text(sheet);
    const Json before = campaign.get(sheet_kind, id);
    if (before == text) continue;
    if (before.is_null()) world::check_sheet_count(++sheets);
    campaign.put(sheet_kind, id, text);
    revision = checksum(text, checksum(id, revision));
    changed = true;
  }
  if (changed) campaign.put("map", "chart", {{"revision", fmt::format("{:016x}", revision)}, {"sheets", sheets}});
}

}  // namespace

world::Wilderness wilderness_of(const Campaign& campaign) {
  return world::wilderness_from(campaign.rules("wilderness"));
}

bool map_has_begun(const Campaign& campaign) { return !campaign.get("map", "chart").is_null(); }

std::string chart_revision(const Campaign& campaign) {
  const Json state = campaign.get("map", "chart");
  return state.is_null() ? "blank" : state["revision"].get<std::string>();
}

world::Chart load_chart(const Campaign& campaign) {
  if (!map_has_begun(campaign)) return blank_chart();
  world::Chart chart;
  for (const Record& record : campaign.scan(sheet_kind)) {
    chart.edit_sheet(sheet_corner(record.id)) = world::sheet_from_text(record.value.get_ref<const std::string&>());
  }
  return chart;
}

world::Chart load_chart_near(const Campaign& campaign, std::span<const Hex> hexes) {
  std::set<Hex> corners;
  for (const Hex hex : hexes) {
    corners.insert(world::sheet_of(hex));
    for (const Hex next : neighbours(hex)) corners.insert(world::sheet_of(next));
  }
  return load_sheets(campaign, corners);
}

world::Ground ground_at(const Campaign& campaign, Hex hex) {
  return load_sheets(campaign, {world::sheet_of(hex)}).at(hex);
}

void edit_chart(Campaign& campaign, std::span<const Hex> hexes, const std::function<void(world::Chart&)>& edit) {
  world::Chart chart = load_chart_near(campaign, hexes);
  edit(chart);
  save_sheets(campaign, chart);
}

void put_ground(Campaign& campaign, Hex hex, const world::Ground& ground) {
  edit_chart(campaign, {&hex, 1}, [&](world::Chart& chart) { chart.edit(hex) = ground; });
}

void overlay_chart(Campaign& campaign, const world::Chart& other, world::Sight sight) {
  world::Chart chart = map_has_begun(campaign) ? load_chart(campaign) : world::Chart();
  other.each([&](Hex hex, const world::Ground& laid) {
    world::Ground& ground = chart.edit(hex);
    if (laid.terrain != world::Terrain::none) ground.terrain = laid.terrain;
    if (laid.site != world::Site::none) ground.site = laid.site;
    ground.sight = std::max(ground.sight, sight);
    ground.pool = ground.pool || laid.pool;
    ground.crossing = ground.crossing || laid.crossing;
    for (std::size_t line = 0; line < laid.exits.size(); ++line) ground.exits[line] |= laid.exits[line];
  });
  save_sheets(campaign, chart);
}

}  // namespace muster::campaign
