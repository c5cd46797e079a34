#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace muster::store {

// For a text file whose reader states no limit of its own.
inline constexpr std::size_t largest_text_file = 20'000'000;

// A player's UTF-8 file. Throws InputError, naming the file, if it is missing, too large or not text.
std::string read_text(const std::filesystem::path& path, std::size_t most_bytes = largest_text_file);

// Replaces the file whole or not at all, making its folder if need be. It is on the disk when this returns.
void write_whole(const std::filesystem::path& path, std::string_view bytes);

// $MUSTER_HOME, or else muster/ in the XDG data folder.
std::filesystem::path default_home();

}  // namespace muster::store
