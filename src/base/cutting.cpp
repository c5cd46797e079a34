#include "base/cutting.h"

#include <algorithm>

#include "base/text.h"

namespace muster {

std::string_view take_line(std::string_view& text) {
  const std::size_t end = std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }) - text.begin();
  const std::string_view line = text.substr(0, end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
  text.remove_prefix(line.size());
  return line;
}

std::string_view first_word(std::string_view text) {
  std::size_t end = 0;
  while (end < text.size() && text[end] != ' ' && text[end] != '\t' && !text.substr(end).starts_with("\u00A0")) ++end;
  return text.substr(0, end);
}

std::string_view first_bytes(std::string_view text, std::size_t most) {
  while (most > 0 && most < text.size() && (static_cast<unsigned char>(text[most]) & 0xC0U) == 0x80U) --most;
  return text.substr(0, most);
}

std::string shortened(std::string_view text, std::size_t most) {
  return std::string(first_bytes(text, most)) + (text.size() > most ? "…" : "");
}

std::string without_fence(std::string_view text) {
  std::string_view rest = trim(text);
  if (!rest.starts_with("```") || !rest.ends_with("```")) return std::string(text);
  const std::string_view before = text.substr(0, text.find("```"));
  take_line(rest);
  return std::string(before) + "\n" + std::string(rest.substr(0, rest.find_last_not_of('`') + 1));
}

}  // namespace muster
