#pragma once

#include <string_view>

// Each target gives a text to some of our readers, and uses what they make of it as the program would.
namespace muster::fuzz {

// Returns whether the bytes were accepted; they may be refused with an InputError. Any other exception is a fault.
bool run_target(std::string_view name, std::string_view bytes);

}  // namespace muster::fuzz
