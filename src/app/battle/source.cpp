#include "app/battle/source.h"

#include <algorithm>
#include <filesystem>

#include "base/embedded.h"
#include "base/text.h"
#include "formats/battle/phrase.h"
#include "formats/battle/ruleset.h"
#include "formats/battle/scenario.h"
#include "store/files.h"

namespace muster::app {
namespace {

formats::Document example_named(const std::string& name) {
  const ReplyFile file = example_file(name);
  return formats::read_toml(file.bytes, "examples/" + file.name);
}

formats::Document file_or_example(const std::string& word) {
  std::error_code unreadable;
  if (word != "-" && !std::filesystem::exists(word, unreadable) && word.find_first_of("./") == std::string::npos) {
    if (word.find(' ') == std::string::npos) return example_named(word);
    throw InputError("a quick fight needs two sides", R"(Try: muster fight "10 trained spearmen" "6 light cavalry")");
  }
  return formats::read_toml(store::read_text(word == "-" ? "/dev/stdin" : word, formats::largest_toml), word);
}

formats::Document from_words(const std::vector<std::string>& words, const Json& arguments) {
  if (words.size() == 1) return file_or_example(words.front());
  const int kind = formats::index_of_name(formats::kind_names(), arguments.value("kind", "skirmish"), "kind");
  formats::Document house_rules;
  formats::add_house_rules(house_rules, rules_from(arguments));
  return formats::scenario_from_phrases(words,
                                        formats::read_ruleset(formats::complete_rules(house_rules.part("rules"))),
                                        static_cast<battle::Kind>(kind));
}

formats::Document given_scenario(const Context& context, const Json& arguments) {
  if (arguments.contains("scenario")) return formats::document_of(arguments["scenario"]);
  if (arguments.contains("text"))
    return formats::read_toml(utf8_text(arguments["text"].get_ref<const std::string&>()), "");
  if (arguments.contains("example")) return example_named(arguments["example"]);
  if (!has_source(arguments))
    throw InputError("no battle is given", "Name a scenario file, or an example: muster examples");
  // Only the terminal may name a path.
  if (!context.reads_paths && arguments["file"].size() == 1) return example_named(arguments["file"][0]);
  return from_words(arguments["file"], arguments);
}

}  // namespace

std::vector<Parameter> source_parameters(const std::vector<Parameter>& more, bool or_dice) {
  std::vector<Parameter> all = {
      {"file", Takes::texts,
       or_dice ? "Dice like 2d6+1, a scenario file, an example's name, or each side in words"
               : R"(A scenario file, an example's name, or each side in words: "10 spearmen" "6 light cavalry")",
       Given::optional_position},
      {"kind", Takes::text, "Fight it as a mass battle, skirmish or duel"},
      {"distance", Takes::integer, "How far apart the sides start"},
      rules_parameter};
  all.insert(all.end(), more.begin(), more.end());
  all.insert(all.end(), {{"example", Takes::text, "An example, by name"},
                         {"scenario", Takes::json, "A scenario as JSON"},
                         {"text", Takes::text, "A scenario as TOML text"}});
  return all;
}

bool has_source(const Json& arguments) {
  return arguments.contains("scenario") || arguments.contains("text") || arguments.contains("example") ||
         !arguments.value("file", Json::array()).empty();
}

formats::Document rules_from(const Json& arguments) {
  if (!arguments.contains("rules")) return {};
  return formats::read_toml(arguments["rules"]["text"].get_ref<const std::string&>(), arguments["rules"]["name"]);
}

formats::Document scenario_from(const Context& context, const Json& arguments) {
  formats::Document scenario = given_scenario(context, arguments);
  if (!scenario.root.is_object()) throw InputError("a scenario must be a table of settings");
  for (const char* key : {"kind", "distance"}) {
    if (!arguments.contains(key)) continue;
    scenario.root[key] = arguments[key];
    scenario.places[std::string("/") + key] = {std::string("--") + key};
  }
  if (arguments.contains("rules")) formats::add_house_rules(scenario, rules_from(arguments));
  return scenario;
}

Json commanders_from(const Json& arguments) {
  Json commanders = arguments.value("commanders", Json::object());
  if (!commanders.is_object()) throw InputError("commanders must be an object of sides");
  for (const std::string appointment : arguments.value("commander", Json::array())) {
    const std::size_t equals = appointment.rfind('=');
    if (equals == std::string::npos)
      throw InputError("--commander needs a side and who commands it", "For example: --commander Orcs=general");
    commanders[appointment.substr(0, equals)] = appointment.substr(equals + 1);
  }
  return commanders;
}

std::vector<std::string> example_names() {
  std::vector<std::string> names;
  for (const EmbeddedFile& file : embedded_files("examples/")) {
    const std::filesystem::path path(file.name);
    if (path.extension() == ".toml" && path.parent_path() == "examples") names.push_back(path.stem());
  }
  return names;
}

ReplyFile example_file(const std::string& name) {
  const std::vector<std::string> names = example_names();
  const std::string file = names[formats::index_of_name(names, name, "example")] + ".toml";
  return {file, "application/toml", std::string(*embedded_file("examples/" + file))};
}

Json list_examples() {
  Json examples = Json::array();
  for (const std::string& name : example_names()) {
    const battle::Setup setup = formats::read_scenario(example_named(name));
    Json troops = Json::array();
    for (const battle::Unit& unit : setup.units) {
      troops.push_back({{"type", unit.type.name},
                        {"weapon", unit.weapon.name},
                        {"mounted", unit.type.mounted},
                        {"side", unit.side},
                        {"camp", unit.camp}});
    }
    examples.push_back({{"name", name},
                        {"title", setup.title},
                        {"kind", formats::kind_name(setup.kind)},
                        {"notes", setup.notes},
                        {"units", troops.size()},
                        {"troops", troops}});
  }
  std::stable_sort(examples.begin(), examples.end(),
                   [](const Json& one, const Json& other) { return one["units"] < other["units"]; });
  return examples;
}

}  // namespace muster::app
