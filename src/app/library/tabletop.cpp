#include <fmt/format.h>

#include <set>

#include "app/library/library.h"
#include "base/error.h"
#include "campaign/frame/records.h"
#include "store/map/vips.h"

namespace muster::app::library {
namespace {

constexpr auto tabletops = store::Library::Shelf::tabletops;
constexpr std::uintmax_t largest_picture = 30'000'000;

// By its first bytes. SVG is left out, because it can carry script.
std::string picture_type(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG")) return "image/png";
  if (bytes.starts_with("\xff\xd8\xff")) return "image/jpeg";
  if (bytes.size() > 12 && bytes.starts_with("RIFF") && bytes.substr(8, 4) == "WEBP") return "image/webp";
  throw InputError("that is not a picture", "Use a PNG, JPEG or WebP file.");
}

std::set<std::string> pictures_in(const Json& dressing) {
  std::set<std::string> names;
  if (dressing.contains("picture")) names.insert(dressing["picture"].at("name").get<std::string>());
  for (const Json& name : dressing.value("portraits", Json::object())) names.insert(name.get<std::string>());
  return names;
}

std::string battle_in(const Json& arguments) { return arguments["battle"].dump(); }

Reply dressed(const store::Leaf& leaf) { return {{{"revision", leaf.revision}, {"dressing", leaf.content}}}; }

Reply show_tabletop(const Context& context, const Json& arguments) {
  store::Leaf leaf;
  with_library(context, Use::read,
               [&](store::Library& library) { leaf = library.read(tabletops, battle_in(arguments)); });
  return dressed(leaf);
}

Reply change_tabletop(const Context& context, const Json& arguments) {
  if (!arguments["patch"].is_object()) throw InputError("patch must be a JSON object");
  store::Leaf leaf;
  with_library(context, Use::write, [&](store::Library& library) {
    leaf = library.read(tabletops, battle_in(arguments));
    const std::set<std::string> before = pictures_in(leaf.content);
    leaf.content.merge_patch(arguments["patch"]);
    const std::set<std::string> after = pictures_in(leaf.content);
    save_leaf(library, tabletops, leaf, arguments);
    for (const std::string& name : before) {
      if (!after.contains(name)) library.drop_picture(leaf.id, name);
    }
  });
  return dressed(leaf);
}

Reply keep_picture(const Context& context, const Json& arguments) {
  if (std::filesystem::file_size(*context.upload) > largest_picture) {
    throw InputError("the picture is over the limit of 30 MB", "Save it smaller, or as a JPEG.");
  }
  const std::string bytes = store::read_bytes(*context.upload);
  picture_type(bytes);
  // Named by its contents, so that a browser may keep it for good.
  const std::string name = fmt::format("{:016x}", campaign::checksum(bytes));
  with_library(context, Use::write,
               [&](store::Library& library) { library.keep_picture(battle_in(arguments), name, bytes); });
  return {{{"name", name}}};
}

Reply give_picture(const Context& context, const Json& arguments) {
  std::optional<std::string> bytes;
  with_library(context, Use::read, [&](store::Library& library) { bytes = library.picture(arguments["name"]); });
  if (!bytes) throw InputError("there is no such picture");
  return {Json::object(), {{"picture", picture_type(*bytes), std::move(*bytes)}}};
}

}  // namespace

std::vector<Command> tabletop_commands() {
  return {
      {"tabletop show", "Read a table's picture, portraits, notes and places", {battle_parameter}, show_tabletop},
      {"tabletop change",
       "Change how a table is dressed",
       {battle_parameter, revision_parameter, {"patch", Takes::json, "A JSON merge patch", Given::required_option}},
       change_tabletop},
      {"tabletop keep",
       "Keep a picture for a table",
       {battle_parameter, {"file", Takes::upload, "A PNG, JPEG or WebP file", Given::position}},
       keep_picture},
      {"tabletop picture",
       "Give a picture that was kept",
       {{"name", Takes::text, "The picture's name", Given::required_option}},
       give_picture},
  };
}

}  // namespace muster::app::library
