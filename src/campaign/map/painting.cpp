#include "campaign/map/painting.h"

#include <utility>

#include "base/text.h"
#include "campaign/map/gazetteer.h"
#include "campaign/map/tokens.h"

namespace muster::campaign {

MUSTER_RECORD(Painting, id, width, height, levels, pointed, gridless, anchor, across, down, step, stretch)

world::Overlay Painting::overlay() const {
  const double scale = step * width / world::hex_height;
  const world::Point centre = world::centre_of(anchor, pointed);
  return {pointed,
          {across * width - centre.x * scale, down * height - centre.y * scale * stretch},
          {scale, scale * stretch}};
}

world::Point Painting::pin_at(world::Point pixel) const {
  if (pixel.x < 0 || pixel.x > width || pixel.y < 0 || pixel.y > height) {
    throw InputError(fmt::format("that point is outside the picture, which is {} by {} px", width, height));
  }
  return {pixel.x / width, pixel.y / height};
}

std::optional<Painting> find_painting(const Campaign& campaign) {
  const Json record = campaign.get("map", "painting");
  return record.is_null() ? std::nullopt : std::optional(record.get<Painting>());
}

Painting painting_of(const Campaign& campaign) {
  if (const auto painting = find_painting(campaign)) return *painting;
  throw InputError("this campaign has no painted map", "Bring one in with: map picture FILE");
}

bool grid_is_pointed(const Campaign& campaign) {
  const auto painting = find_painting(campaign);
  return painting && painting->pointed;
}

void put_painting(Campaign& campaign, const Painting& painting) {
  campaign.put("map", "painting", painting);
  const world::Overlay overlay = painting.overlay();
  for (MapPlace place : all_map_places(campaign)) {
    const Hex hex = place.pin ? overlay.hex_under(painting.pixel_of(*place.pin)) : place.hex;
    if (std::exchange(place.hex, hex) == hex) continue;
    put_map_place(campaign, place);
    // A party that is quartered in a pinned place stays in it.
    for (const Party& party : all_parties(campaign)) {
      if (fold(party.place) == fold(place.name)) set_party_down(campaign, party.id, hex);
    }
  }
}

void hang_painting(Campaign& campaign, const std::string& id, int width, int height, int levels) {
  constexpr double first_hexes_across = 30;
  const Hex company = token_of(campaign, main_party).hex;
  put_ground(campaign, company, ground_at(campaign, company));
  Painting painting = find_painting(campaign).value_or(
      Painting{.anchor = company, .across = 0.5, .down = 0.5, .step = 1 / first_hexes_across});
  painting.id = id;
  painting.width = width;
  painting.height = height;
  painting.levels = levels;
  put_painting(campaign, painting);
}

void remove_painting(Campaign& campaign) {
  painting_of(campaign);
  campaign.erase("map", "painting");
  for (MapPlace place : all_map_places(campaign)) {
    if (!std::exchange(place.pin, std::nullopt)) continue;
    edit_chart(campaign, {&place.hex, 1}, [&](world::Chart& chart) {
      chart.edit(place.hex).sight = std::max(chart.at(place.hex).sight, world::Sight::glimpsed);
    });
    put_map_place(campaign, place);
  }
}

void slide_painting(Painting& painting, Hex hex, world::Point pixel) {
  const world::Overlay overlay = painting.overlay();
  if (!painting.gridless) pixel = overlay.to_picture(world::centre_of(overlay.hex_under(pixel), painting.pointed));
  painting.anchor = hex;
  painting.across = pixel.x / painting.width;
  painting.down = pixel.y / painting.height;
}

void number_from_corner(Painting& painting, bool odd_columns_lower) {
  const world::Overlay overlay = painting.overlay();
  // The first hex is the highest of the first column whose centre is well inside the picture.
  const world::Point corner = overlay.from_picture({});
  const auto inside = [&](Hex hex) {
    const world::Point centre = world::centre_of(hex, painting.pointed);
    return centre.x > corner.x + world::hex_radius / 2 && centre.y > corner.y + world::hex_radius / 2;
  };
  std::vector<Hex> hexes = world::hexes_within(overlay.hex_under({}), 3);
  std::erase_if(hexes, std::not_fn(inside));
  slide_painting(painting, {odd_columns_lower ? 0 : 1, 1},
                 overlay.to_picture(world::centre_of(std::ranges::min(hexes), painting.pointed)));
}

std::string tile_blob(std::string_view picture, std::string_view tile) {
  return fmt::format("map/{}/{}", picture, tile);
}

}  // namespace muster::campaign
