#pragma once

#include <string>

#include "app/style.h"
#include "base/json.h"

// A battle's view, set for the terminal or as Markdown.
namespace muster::app {

std::string show_heading(const Json& view, const Style& style);
std::string show_units(const Json& view, const Style& style);
// The units as they were raised.
std::string show_forces(const Json& view, const Style& style);
std::string show_events(const Json& events, const Style& style);
// The dice of a roll event, on one line and without its result.
std::string dice_thrown(Json event);
std::string show_prompt(const Json& view, const Style& style);

// The forces, every event, and how it stands.
std::string show_report(const Json& view, const Style& style);
std::string markdown_report(const Json& view);

}  // namespace muster::app
