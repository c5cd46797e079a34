#pragma once

#include "app/command.h"
#include "formats/document.h"
#include "formats/map/scene.h"

// Map files in and out, with or without a campaign.
namespace muster::app::maps {

inline constexpr Parameter word_parameter{"word", Takes::texts, "What a word of the file means: lava=mountains"};

// The --word arguments, as house rules.
formats::Document meanings_given(const Json& arguments);
// `file` is an argument of Takes::file.
formats::MapFile read_map_file(const Json& file, const world::MapWords& words);
// `format` is svg, png or text, for Text Mapper.
ReplyFile exported_map(const formats::Scene& scene, std::string_view format);
// The --radius argument round a hex.
int radius_given(const Json& arguments, int otherwise, int most);

std::vector<Command> map_file_commands();

}  // namespace muster::app::maps
