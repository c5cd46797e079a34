#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// The generators' memory. Losing it costs only a repeated result, so a failure to read or write it is no error.
namespace muster::store {

std::string read_rows_lately_drawn(const std::filesystem::path& home);
void write_rows_lately_drawn(const std::filesystem::path& home, std::string_view text);

}  // namespace muster::store
