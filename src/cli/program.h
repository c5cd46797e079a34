#pragma once

#include <string>
#include <vector>

namespace muster::cli {

// Runs one command line. Returns the exit status: 0 done, 2 bad input, 1 anything else.
int run_program(std::vector<std::string> words);

}  // namespace muster::cli
