// The manual page and docs/commands.md, written from the commands' own descriptions.
#include <cmark-gfm.h>
#include <fmt/format.h>

#include <cstdlib>
#include <memory>

#include "base/embedded.h"
#include "base/text.h"
#include "cli/catalogue.h"
#include "cli/front_commands.h"
#include "cli/spelling.h"
#include "formats/annals/markdown.h"

namespace muster::cli {
namespace {

std::string_view preamble() { return *embedded_file("data/manual.md"); }

std::string command_tables() {
  std::string text = fmt::format("# Commands\n\n`muster manual` writes this page.\n\n{}", preamble());
  std::string_view heading;
  for (const auto& [area, command] : listings()) {
    if (std::exchange(heading, area) != area)
      text += fmt::format("\n## {}\n\n| Command | Does |\n| --- | --- |\n", area);
    text += fmt::format("| `{}` | {} |\n", usage_of(*command), formats::markdown_escaped(command->summary));
  }
  return text;
}

// A section of a manual page has a first-level heading, in capitals.
std::string man_section(std::string_view heading) { return fmt::format("\n# {}\n", in_capitals(heading)); }

std::string man_page() {
  std::string text = man_section("Name") + "muster - battles and a campaign book for a company of soldiers\n";
  for (const std::string_view line : split(preamble(), '\n')) {
    text += line.starts_with("## ") ? man_section(line.substr(3)) : fmt::format("{}\n", line);
  }
  std::string_view heading;
  for (const auto& [area, command] : listings()) {
    if (std::exchange(heading, area) != area) text += man_section(area);
    text += fmt::format("\n## {}\n{}.\n\n", formats::markdown_escaped(usage_of(*command)),
                        formats::markdown_escaped(command->summary));
    for (const app::Parameter& parameter : command->parameters) {
      text += fmt::format("- **{}**: {}\n", typed_form(parameter), formats::markdown_escaped(parameter.help));
    }
  }
  const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> document(
      cmark_parse_document(text.data(), text.size(), CMARK_OPT_DEFAULT), cmark_node_free);
  const std::unique_ptr<char, decltype(&std::free)> roff(cmark_render_man(document.get(), CMARK_OPT_DEFAULT, 0),
                                                         std::free);
  return fmt::format(".TH MUSTER 6 \"\" \"Muster {}\"\n.ad l\n.nh\n{}", MUSTER_VERSION, roff.get());
}

std::string_view name_of(app::Takes takes) {
  switch (takes) {
    case app::Takes::text: return "text";
    case app::Takes::texts: return "texts";
    case app::Takes::integer: return "integer";
    case app::Takes::number: return "number";
    case app::Takes::flag: return "flag";
    case app::Takes::json: return "json";
    case app::Takes::file: return "file";
    case app::Takes::upload: return "upload";
    case app::Takes::output: break;
  }
  return "output";
}

Json described(const app::Command& command) {
  Json parameters = Json::array();
  for (const app::Parameter& parameter : command.parameters) {
    parameters.push_back({{"name", parameter.name},
                          {"typed", typed_form(parameter)},
                          {"help", parameter.help},
                          {"required", parameter.required()},
                          {"takes", name_of(parameter.takes)}});
  }
  return {{"name", command.name},
          {"summary", command.summary},
          {"parameters", parameters},
          {"terminal", command.fronts != app::Fronts::page},
          {"http", command.fronts != app::Fronts::terminal}};
}

app::Reply write_manual(const app::Context& /*context*/, const Json& arguments) {
  Json commands = Json::array();
  for (const Listing& listing : listings()) commands.push_back(described(*listing.command));
  for (const app::Area& area : app::areas()) {
    for (const app::Command& command : area.commands) {
      if (command.fronts == app::Fronts::page) commands.push_back(described(command));
    }
  }
  return {{{"commands", commands}},
          {arguments.value("man", false) ? app::ReplyFile{"muster.6", "text/troff", man_page()}
                                         : app::ReplyFile{"commands.md", "text/markdown", command_tables()}}};
}

}  // namespace

app::Command manual_command() {
  return {.name = "manual",
          .summary = "Print every command as Markdown; its JSON also has the arguments, and the page's own commands",
          .parameters = {{"man", app::Takes::flag, "As a manual page, with every option"}},
          .run = write_manual,
          .fronts = app::Fronts::terminal};
}

}  // namespace muster::cli
