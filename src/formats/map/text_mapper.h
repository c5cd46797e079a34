#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "world/map/chart.h"
#include "world/map/layout.h"
#include "world/map/wilderness.h"

// Alex Schroeder's Text Mapper format. Only hexes, lines and labels are read: includes, styles and raw SVG are skipped.
namespace muster::formats {

inline constexpr std::size_t largest_map_file = std::size_t{100} * 1000 * 1000;

struct MapLabel {
  Hex hex;
  std::string text;
  std::optional<world::Point> pin;  // in a drawing, where it stands instead of under its hex
};

struct MapFile {
  world::Chart chart;  // every hex glimpsed
  std::vector<MapLabel> labels;
  std::vector<std::string> warnings;
  std::vector<std::string> unknown_words;  // those that the warnings name
};

// Throws InputError, with the line, for a file that is damaged or is no map.
MapFile read_text_mapper(std::string_view text, const std::string& source, const world::MapWords& words);

// In the words of the Gnomeyland tiles, which come with Text Mapper.
std::string write_text_mapper(const world::Chart& chart, const std::vector<MapLabel>& labels);

}  // namespace muster::formats
