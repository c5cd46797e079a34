#include "store/map/tiling.h"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

#include "base/text.h"
#include "campaign/frame/records.h"

namespace muster::store {
namespace {

namespace fs = std::filesystem;

struct PictureFormat {
  std::string_view name;
  std::vector<std::string> extensions;
  // libjpeg only warns of damaged data, while libpng also warns of harmless things such as a colour profile.
  std::string_view load_options;
};

// By its first bytes, so that no other of libvips' many loaders ever sees a player's file.
PictureFormat format_of(const fs::path& path) {
  std::string start(12, '\0');
  std::ifstream(path, std::ios::binary).read(start.data(), static_cast<std::streamsize>(start.size()));
  if (start.starts_with("\x89PNG\r\n\x1a\n")) return {"PNG", {".png"}, "[fail_on=error]"};
  if (start.starts_with("\xff\xd8\xff"))
    return {"JPEG", {".jpg", ".jpeg", ".jpe", ".jfif"}, "[fail_on=warning,autorotate]"};
  if (start.starts_with("RIFF") && start.ends_with("WEBP")) return {"WebP", {".webp"}, "[fail_on=error]"};
  throw InputError("it is not a PNG, JPEG or WebP image", "Save it again in one of those formats.");
}

PictureFormat check_picture_file(const fs::path& path, const std::string& name) {
  if (!fs::is_regular_file(path)) throw InputError("there is no such file", "Check the name and folder.");
  if (fs::file_size(path) > largest_picture_file) {
    throw InputError(fmt::format("it is over the limit of {} MB", largest_picture_file / 1'000'000),
                     "Export it as JPEG, or at a lower resolution.");
  }
  PictureFormat format = format_of(path);
  const std::string extension = fold(fs::path(name).extension().string());
  if (!extension.empty() && std::ranges::find(format.extensions, extension) == format.extensions.end()) {
    throw InputError(fmt::format("it is named {}, but holds a {} image", extension, format.name),
                     fmt::format("If it is the right file, rename it to end in {}.", format.extensions.front()));
  }
  return format;
}

// --vips-progress writes "…: 37% complete" over and over.
void report_tiling(std::string_view output, const std::function<void(double)>& progress) {
  const std::size_t end = output.rfind("% complete");
  if (end == std::string_view::npos || !progress) return;
  const std::size_t start = output.rfind(' ', end) + 1;
  if (const auto done = parse_integer(output.substr(start, end - start))) progress(static_cast<double>(*done) / 100);
}

// A player's picture, checked as far as its header, and named so that libvips can be given it.
struct CheckedPicture {
  std::string source;
  std::string_view format;
  int width = 0;
  int height = 0;

  InputError damaged() const {
    return InputError(fmt::format("this {} image is damaged or cut short", format), "Export or download it again.");
  }
};

CheckedPicture check_picture(const fs::path& path, const std::string& name, const ScratchFolder& scratch) {
  const PictureFormat format = check_picture_file(path, name);
  // Under a name of ours, because libvips reads options out of brackets in a file's name.
  const fs::path link = scratch / "picture";
  fs::create_symlink(fs::absolute(path), link);
  CheckedPicture picture{link.string() + std::string(format.load_options), format.name};

  const ToolRun header = run_image_tool({"vipsheader", "--all", picture.source});
  const auto side = [&](std::string_view key) {
    for (const std::string_view line : split(header.output, '\n')) {
      if (line.starts_with(key)) return parse_integer(line.substr(key.size())).value_or(0);
    }
    return std::int64_t{0};
  };
  picture.width = static_cast<int>(side("width: "));
  picture.height = static_cast<int>(side("height: "));
  if (!header.succeeded || picture.width <= 0 || picture.height <= 0) throw picture.damaged();
  if (std::max(picture.width, picture.height) > longest_picture_side) {
    throw InputError(fmt::format("it is {} by {} px, over the limit of {} a side", with_commas(picture.width),
                                 with_commas(picture.height), with_commas(longest_picture_side)),
                     "Export it at a lower resolution.");
  }
  return picture;
}

}  // namespace

std::string webp_thumbnail(const fs::path& path, int longest_side) try {
  const ScratchFolder scratch;
  const CheckedPicture picture = check_picture(path, path.filename(), scratch);
  const fs::path small = scratch / "small.webp";
  const ToolRun run = run_image_tool({"vips", "thumbnail", picture.source, small.string() + "[Q=82,strip]",
                                      std::to_string(longest_side), "--size", "down", "--fail-on", "error"});
  if (!run.succeeded) throw picture.damaged();
  return read_bytes(small);
} catch (const InputError& error) {
  throw error.at({path.string()});
}

TiledPicture::TiledPicture(const fs::path& path, const std::string& name, const std::function<void(double)>& progress,
                           const std::stop_token& stop) try {
  CheckedPicture picture = check_picture(path, name, scratch_);
  width_ = picture.width;
  height_ = picture.height;

  if (picture.format == "WebP") {
    // libvips would hold a WebP in memory twice over; libwebp's own tool holds it once.
    picture.source = scratch_ / "picture.tif";
    if (!run_image_tool({"dwebp", "-quiet", scratch_ / "picture", "-tiff", "-o", picture.source}, {}, stop).succeeded)
      throw picture.damaged();
  }
  const ToolRun tiling = run_image_tool(
      {"vips", "dzsave", picture.source, scratch_ / "tiles", "--tile-size", std::to_string(picture_tile_side),
       "--overlap", "0", "--depth", "onetile", "--suffix", ".jpg[Q=85,strip,background=233 223 200]",
       "--vips-concurrency=2", "--vips-progress"},
      [&](std::string_view output) { report_tiling(output, progress); }, stop);
  if (tiling.output.find("No space left") != std::string::npos) throw std::runtime_error("the disk is full");
  if (!tiling.succeeded) throw picture.damaged();
} catch (const InputError& error) {
  throw error.at({name});
}

int TiledPicture::levels() const {
  int levels = 1;
  while (picture_tile_side << (levels - 1) < std::max(width_, height_)) ++levels;
  return levels;
}

std::uint64_t TiledPicture::checksum() const {
  // A sum, because the tiles come in no fixed order.
  std::uint64_t sum = 0;
  each_tile([&](const std::string& name, const std::string& bytes) {
    sum += campaign::checksum(bytes, campaign::checksum(name));
  });
  return sum;
}

void TiledPicture::each_tile(const std::function<void(const std::string&, const std::string&)>& take) const {
  for (int level = 0; level < levels(); ++level) {
    for (const fs::directory_entry& tile : fs::directory_iterator(scratch_ / fmt::format("tiles_files/{}", level))) {
      take(fmt::format("{}/{}", level, tile.path().stem().string()), read_bytes(tile));
    }
  }
}

}  // namespace muster::store
