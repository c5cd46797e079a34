#include "cli/program.h"

int main(int count, char** words) { return muster::cli::run_program({words + 1, words + count}); }
