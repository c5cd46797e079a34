#pragma once

#include <filesystem>
#include <functional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

// The command-line tools of libvips and libwebp, run without a shell. They keep large images out of our own memory.
namespace muster::store {

// A private folder that goes, with all in it, when this does.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  std::filesystem::path operator/(std::string_view name) const { return path_ / name; }

 private:
  std::filesystem::path path_;
};

struct ToolRun {
  bool succeeded = false;
  std::string output;  // standard output and error together
};

// `watch` is given all the output so far, whenever there is more. Throws if the tool is missing, or on `stop`.
ToolRun run_image_tool(std::vector<std::string> words, const std::function<void(std::string_view)>& watch = {},
                       const std::stop_token& stop = {});

std::string read_bytes(const std::filesystem::path& path);
// For an SVG of our own making only.
std::string png_of_svg(std::string_view svg, double scale);

}  // namespace muster::store
