#include "store/tables/lately_drawn.h"

#include <fstream>
#include <sstream>

namespace muster::store {
namespace {

constexpr const char* lately_drawn_file = "lately-drawn.txt";

}  // namespace

std::string read_rows_lately_drawn(const std::filesystem::path& home) {
  std::ostringstream text;
  text << std::ifstream(home / lately_drawn_file).rdbuf();
  return text.str();
}

void write_rows_lately_drawn(const std::filesystem::path& home, std::string_view text) {
  std::error_code ignored;
  std::filesystem::create_directories(home, ignored);
  std::ofstream(home / lately_drawn_file) << text;
}

}  // namespace muster::store
