#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <stop_token>
#include <string>

#include "store/map/vips.h"

namespace muster::store {

inline constexpr int longest_picture_side = 32'768;
inline constexpr std::uintmax_t largest_picture_file = 300'000'000;
inline constexpr int picture_tile_side = 512;

// A player's picture as WebP, shrunk to fit and without its metadata. It is refused as a TiledPicture would be.
std::string webp_thumbnail(const std::filesystem::path& path, int longest_side);

// A painted map cut into JPEG tiles, in a scratch folder. Level 0 is one tile; each next level is twice as wide.
class TiledPicture {
 public:
  // `name` is the file's name as the player knows it. Throws InputError if it is damaged, too large or mislabelled.
  TiledPicture(const std::filesystem::path& path, const std::string& name,
               const std::function<void(double)>& progress = {}, const std::stop_token& stop = {});

  int width() const { return width_; }
  int height() const { return height_; }
  int levels() const;
  // Of all its tiles.
  std::uint64_t checksum() const;

  // One at a time, each named like "2/3_1" for its level, column and row.
  void each_tile(const std::function<void(const std::string& name, const std::string& bytes)>& take) const;

 private:
  ScratchFolder scratch_;
  int width_ = 0;
  int height_ = 0;
};

}  // namespace muster::store
