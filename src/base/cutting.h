#pragma once

#include <string>
#include <string_view>

// Cutting UTF-8 text into lines and words, and down to size.
namespace muster {

// Takes a line off the front of the text, and returns it with its end: LF, CRLF or CR.
std::string_view take_line(std::string_view& text);

// Up to the first space, tab or no-break space.
std::string_view first_word(std::string_view text);

// As many whole letters as fit in so many bytes.
std::string_view first_bytes(std::string_view text, std::size_t most);
// The same, with an ellipsis if anything was cut.
std::string shortened(std::string_view text, std::size_t most);

// Text copied from a chat or a manual may come wrapped in ``` lines. Line numbers stay as they were.
std::string without_fence(std::string_view text);

}  // namespace muster
