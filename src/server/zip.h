#pragma once

#include <string>
#include <vector>

#include "app/command.h"

namespace muster::server {

// The files as one uncompressed zip archive, since a browser saves only one file at a time.
std::string zipped(const std::vector<app::ReplyFile>& files);

}  // namespace muster::server
