#include "server/qr_code.h"

#include <qrencode.h>

#include <array>
#include <memory>
#include <stdexcept>

namespace muster::server {

std::string qr_code(const std::string& text) {
  const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(QRcode_encodeString8bit(text.c_str(), 0, QR_ECLEVEL_L),
                                                             QRcode_free);
  if (!code) throw std::runtime_error("cannot make a QR code");
  const auto dark = [&](int x, int y) {
    return x >= 0 && y >= 0 && x < code->width && y < code->width ? code->data[y * code->width + x] & 1 : 0;
  };
  constexpr int quiet_zone = 4;
  constexpr std::array<const char*, 4> two_rows{" ", "▀", "▄", "█"};
  std::string lines;
  for (int y = -quiet_zone; y < code->width + quiet_zone; y += 2) {
    lines += "\033[30;107m";
    for (int x = -quiet_zone; x < code->width + quiet_zone; ++x) lines += two_rows.at(dark(x, y) + 2 * dark(x, y + 1));
    lines += "\033[0m\n";
  }
  return lines;
}

}  // namespace muster::server
