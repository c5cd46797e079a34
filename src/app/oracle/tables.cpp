#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "app/campaign/action.h"
#include "app/dice/rolls.h"
#include "app/oracle/consulting.h"
#include "app/oracle/table_views.h"
#include "base/text.h"
#include "campaign/frame/entries.h"
#include "formats/tables/import.h"
#include "formats/tables/markdown.h"

namespace muster::app::referee {
namespace {

using store::TableShelf;

formats::TableFile tables_given(const Json& arguments) {
  formats::TableFile file =
      formats::read_tables(arguments["file"]["text"].get_ref<const std::string&>(), arguments["file"]["name"]);
  if (!arguments.contains("collection")) return file;
  const std::string collection = campaign::checked_name(arguments.value("collection", ""), "collection");
  if (collection.find('/') != std::string::npos) throw InputError("a collection's name cannot hold /");
  for (oracle::Table& table : file.tables) table.collection = collection;
  return file;
}

Reply preview_tables(const Context& /*context*/, const Json& arguments) {
  const formats::TableFile file = tables_given(arguments);
  const int most_rows = bounded(arguments, "rows", 1'000'000, 0, 1'000'000);
  Json reply = {{"warnings", file.warnings}};
  for (const oracle::Table& table : file.tables) reply["tables"].push_back(table_json(table, most_rows));
  return {std::move(reply)};
}

Reply import_tables(const Context& context, const Json& arguments) {
  const formats::TableFile file = tables_given(arguments);
  TableShelf(context.home).add(file.tables, arguments.value("replace", false));
  Json reply = {{"warnings", file.warnings}};
  for (const oracle::Table& table : file.tables) reply["tables"].push_back(table_json(table, 0));
  return {std::move(reply)};
}

Reply list_tables(const Context& context, const Json& arguments) {
  const std::string sought = fold(words_of(arguments, "words"));
  Json tables = Json::array();
  const std::size_t most = bounded(arguments, "most", 1'000'000, 1, 1'000'000);
  std::set<std::string> listed;
  const auto list = [&](const store::ShelvedTable& table, bool own) {
    const std::string id = table.collection + "/" + table.name;
    const std::string key = fold(id);
    if (key.find(sought) == std::string::npos || !listed.insert(key).second || tables.size() >= most) return;
    tables.push_back({{"id", id},
                      {"collection", table.collection},
                      {"name", table.name},
                      {"dice", table.dice},
                      {"size", table.rows},
                      {"own", own}});
  };
  for (const store::ShelvedTable& table : TableShelf(context.home).own_tables()) list(table, true);
  for (const std::string& name : formats::BuiltInTables::names()) {
    const oracle::Table& table = *formats::BuiltInTables().find(name, "");
    list({table.collection, table.name, table.dice, std::ssize(table.rows)}, false);
  }
  Json reply = {{"found", listed.size()}};
  reply["tables"] = std::move(tables);
  return {std::move(reply)};
}

Reply one_table(const Context& context, const Json& arguments) {
  TableShelf shelf(context.home);
  const oracle::Table& table = shelf.named(words_of(arguments, "name"));
  Json reply = table_json(table, table.rows.size());
  reply["own"] = shelf.is_own(table);
  reply["markdown"] = formats::tables::write_markdown({table});
  return {std::move(reply)};
}

Reply edit_table(const Context& context, const Json& arguments) {
  TableShelf shelf(context.home);
  const oracle::Table old_table = shelf.named(arguments.value("name", ""));
  formats::TableFile file = tables_given(arguments);
  if (file.tables.size() > 1) {
    throw InputError(fmt::format("this holds {} tables, and an edit takes one", file.tables.size()),
                     "Import it instead.");
  }
  oracle::Table& table = file.tables[0];
  // A table with no title of its own has been named after its file.
  if (table.name == table.collection) table.name = old_table.name;
  table.collection = old_table.collection;
  shelf.edit(old_table, table);
  return {{{"warnings", file.warnings}, {"tables", {table_json(table, 0)}}}};
}

// The full names of a collection's tables, or else of the one table so named.
std::vector<std::string> tables_meant(TableShelf& shelf, const Json& arguments) {
  const std::string name = words_of(arguments, "name");
  if (name.empty() == !arguments.contains("collection")) throw InputError("name either a table or a --collection");
  if (!name.empty()) return {shelf.named(name).full_name()};
  const std::string wanted = arguments["collection"];
  std::vector<std::string> names;
  std::vector<std::string> collections;
  for (const store::ShelvedTable& table : shelf.own_tables()) {
    if (fold(table.collection) == fold(wanted)) names.push_back(table.collection + "/" + table.name);
    if (collections.empty() || collections.back() != table.collection) collections.push_back(table.collection);
  }
  if (names.empty()) throw unknown_word("collection", wanted, collections);
  return names;
}

Reply export_tables(const Context& context, const Json& arguments) {
  TableShelf shelf(context.home);
  std::vector<oracle::Table> tables;
  for (const std::string& name : tables_meant(shelf, arguments)) tables.push_back(shelf.named(name));
  return {{{"exported", tables.size()}}, {{"tables.md", "text/markdown", formats::tables::write_markdown(tables)}}};
}

Reply remove_tables(const Context& context, const Json& arguments) {
  TableShelf shelf(context.home);
  const std::vector<std::string> names = tables_meant(shelf, arguments);
  if (!shelf.is_own(shelf.named(names[0]))) throw InputError("a built-in table cannot be removed", "You can edit it.");
  shelf.remove(names);
  return {{{"removed", names}}};
}

Reply restore_table(const Context& context, const Json& arguments) {
  TableShelf shelf(context.home);
  return {{{"tables", {table_json(shelf.named(shelf.restore(words_of(arguments, "name"))), 0)}}}};
}

// The columns to roll one by one, or a single roll for the whole row.
std::vector<std::optional<std::size_t>> columns_wanted(const oracle::Table& table, const Json& arguments) {
  if (arguments.contains("column")) {
    const std::string wanted = arguments["column"];
    const auto found = std::ranges::find(table.columns, fold(wanted), fold);
    if (found == table.columns.end()) throw unknown_word("column", wanted, table.columns);
    return {found - table.columns.begin()};
  }
  if (!arguments.value("each", false) || table.columns.empty()) return {std::nullopt};
  std::vector<std::optional<std::size_t>> each(table.columns.size());
  for (std::size_t column = 0; column < each.size(); ++column) each[column] = column;
  return each;
}

Json roll_on_table(const Sitting& sitting, const Json& arguments) {
  const oracle::Table& table = sitting.shelf.named(words_of(arguments, "name"));
  const int modifier = bounded(arguments, "modifier", 0, -1'000'000, 1'000'000);
  Json results = Json::array();
  for (int left = bounded(arguments, "times", 1, 1, 1000); left > 0; --left) {
    std::vector<std::string> texts;
    std::vector<std::string> rolls;
    Json& result = results.emplace_back();
    for (const auto column : columns_wanted(table, arguments)) {
      const oracle::Draw drawn = sitting.roller.draw(table, {.modifier = modifier, .column = column});
      const bool headed = column && !table.columns[*column].empty();
      texts.push_back(headed ? table.columns[*column] + ": " + drawn.text : drawn.text);
      rolls.push_back(drawn.rolled());
      result["total"] = drawn.total;
      if (!drawn.note.empty()) result["note"] = drawn.note;
    }
    result["text"] = join(texts, "; ");
    result["dice"] = join(rolls, "; ");
    if (sitting.campaign == nullptr) continue;
    result["entry"] =
        record_line(*sitting.campaign, {.topic = "oracle",
                                        .text = fmt::format("{}: {}", table.name, sentence(result["text"])),
                                        .dice = result["dice"]});
  }
  return {{"table", table.name}, {"id", table.full_name()}, {"results", results}};
}

}  // namespace

std::vector<Command> table_commands() {
  const Parameter file{"file", Takes::file,
                       "Markdown, CSV, TSV, a list, Foundry VTT or Datasworn; - for standard input", Given::position,
                       formats::largest_table_file};
  const Parameter name{"name", Takes::texts, "The table, or COLLECTION/TABLE", Given::position};
  const Parameter some_name{"name", Takes::texts, name.help, Given::optional_position};
  const Parameter whole{"collection", Takes::text, "A whole collection instead"};
  return {
      {"table",
       "Show the tables in a file as Muster reads them",
       {file, {"rows", Takes::integer, "Show only this many rows of each"}},
       preview_tables,
       show_tables_read},
      {"tables",
       "List your tables and the built-in ones",
       {{"words", Takes::texts, "Only those with this in their name", Given::optional_position},
        {"most", Takes::integer, "List no more than this many"}},
       list_tables,
       show_table_list},
      {"tables import",
       "Add the tables in a file to your own",
       {file,
        {"collection", Takes::text, "Where to keep them; the file's name if not given"},
        {"replace", Takes::flag, "Overwrite tables of the same name there"}},
       import_tables,
       show_tables_saved},
      {"tables roll",
       "Roll on a table",
       {name,
        {"modifier", Takes::integer, "Add this to the roll, which stops at the table's ends"},
        {"column", Takes::text, "Read only this column"},
        {"each", Takes::flag, "Roll anew for each column"},
        {"times", Takes::integer, "Roll this many times"},
        dice_parameter,
        seed_parameter},
       [](const Context& context, const Json& arguments) {
         return sit(context, "tables roll", arguments,
                    [&](const Sitting& sitting) { return roll_on_table(sitting, arguments); });
       },
       show_table_rolls},
      {"tables show", "Show a table's rows", {name}, one_table, show_table},
      {"tables edit",
       "Rewrite a table, even a built-in one, from a file",
       {{"name", Takes::text, name.help, Given::position}, file},
       edit_table,
       show_tables_saved},
      {"tables export",
       "Write a table or a collection as Markdown",
       {some_name, whole, {"output", Takes::output, "The file to write"}},
       export_tables},
      {"tables remove", "Remove a table or a collection", {some_name, whole}, remove_tables, show_tables_removed},
      {"tables restore", "Take back the last edit or removal of a table", {name}, restore_table, show_tables_saved}};
}

}  // namespace muster::app::referee
