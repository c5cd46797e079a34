#pragma once

#include <optional>
#include <string>

#include "campaign/map/atlas.h"
#include "world/map/layout.h"

namespace muster::campaign {

// The painted map under the hexes. What is measured on it is kept in shares of its size, so a larger export moves
// nothing.
struct Painting {
  std::string id;
  int width = 0;
  int height = 0;
  int levels = 0;

  bool pointed = false;
  bool gridless = false;  // the hexes are hidden, and distance is read off the scale
  Hex anchor;             // the hex whose centre is at the next two
  double across = 0;      // a share of the width
  double down = 0;        // a share of the height
  double step = 0;        // from one centre to the next, as a share of the width
  double stretch = 1;     // how much taller than true the painted hexes are

  world::Overlay overlay() const;
  world::Point pixel_of(world::Point pin) const { return {pin.x * width, pin.y * height}; }
  // Throws InputError if the pixel is outside the picture.
  world::Point pin_at(world::Point pixel) const;
};

void to_json(Json& json, const Painting& painting);
void from_json(const Json& json, Painting& painting);

std::optional<Painting> find_painting(const Campaign& campaign);
// Throws InputError if there is none.
Painting painting_of(const Campaign& campaign);
bool grid_is_pointed(const Campaign& campaign);

// Saves it, and gives each pinned place the hex that now lies under it.
void put_painting(Campaign& campaign, const Painting& painting);
// Takes a new picture's id and size. It keeps the grid of the one before; a first one is centred on the company.
void hang_painting(Campaign& campaign, const std::string& id, int width, int height, int levels);
// Pinned places stay in their hexes.
void remove_painting(Campaign& campaign);

// Slides the whole chart over the picture, until `hex` is the hex of the grid under `pixel`.
void slide_painting(Painting& painting, Hex hex, world::Point pixel);
// Slides it until the first whole hex of the picture is 0101. If the picture's odd columns are its lower ones, its
// first column is 00 instead, because even columns always sit lower here.
void number_from_corner(Painting& painting, bool odd_columns_lower);

// `tile` is like "2/3_1", for its level, column and row.
std::string tile_blob(std::string_view picture, std::string_view tile);

}  // namespace muster::campaign
