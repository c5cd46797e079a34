#include <fmt/format.h>

#include "app/library/library.h"
#include "base/error.h"

namespace muster::app::library {
namespace {

constexpr auto drafts = store::Library::Shelf::drafts;

// A draft need not be a valid scenario yet, so nothing in it is taken on trust.
std::string text_in(const Json& scenario, const char* key) {
  return scenario.contains(key) && scenario[key].is_string() ? scenario[key].get<std::string>() : "";
}

Reply list_drafts(const Context& context, const Json& /*arguments*/) {
  Json listed = Json::array();
  with_library(context, Use::read, [&](store::Library& library) {
    for (const store::Leaf& leaf : library.list(drafts)) {
      const std::string title = text_in(leaf.content, "title");
      listed.push_back({{"id", leaf.id},
                        {"title", title.empty() ? "Untitled" : title},
                        {"kind", text_in(leaf.content, "kind")},
                        {"updated", leaf.updated}});
    }
  });
  return {{{"drafts", listed}}};
}

Reply show_draft(const Context& context, const Json& arguments) {
  store::Leaf leaf;
  with_library(context, Use::read, [&](store::Library& library) { leaf = library.read(drafts, arguments["draft"]); });
  if (leaf.revision == 0) throw InputError("there is no such draft", "It may have been deleted.");
  return {{{"id", leaf.id}, {"revision", leaf.revision}, {"scenario", leaf.content}}};
}

Reply save_draft(const Context& context, const Json& arguments) {
  if (!arguments["scenario"].is_object()) throw InputError("scenario must be a JSON object");
  store::Leaf leaf;
  with_library(context, Use::write, [&](store::Library& library) {
    leaf = library.read(drafts, arguments.value("draft", fmt::format("{:08x}", context.seed)));
    leaf.content = arguments["scenario"];
    save_leaf(library, drafts, leaf, arguments);
  });
  return {{{"id", leaf.id}, {"revision", leaf.revision}}};
}

Reply delete_draft(const Context& context, const Json& arguments) {
  with_library(context, Use::write, [&](store::Library& library) { library.erase(drafts, arguments["draft"]); });
  return {Json::object()};
}

}  // namespace

std::vector<Command> draft_commands() {
  constexpr Parameter draft{"draft", Takes::text, "The draft's id", Given::required_option};
  return {
      {"drafts", "List the scenarios that are being built", {}, list_drafts},
      {"drafts show", "Read a draft", {draft}, show_draft},
      {"drafts save",
       "Keep a scenario as it stands, finished or not",
       {{"draft", Takes::text, "The draft to replace, if it is not a new one"},
        revision_parameter,
        {"scenario", Takes::json, "The scenario", Given::required_option}},
       save_draft},
      {"drafts delete", "Throw a draft away", {draft}, delete_draft},
  };
}

}  // namespace muster::app::library
