#include <fmt/format.h>

#include "app/annals/areas.h"
#include "app/annals/telling.h"
#include "app/campaign/action.h"
#include "base/text.h"
#include "store/annals/vault_folder.h"

namespace muster::app::annals {
namespace {

Reply export_vault_folder(const Context& context, const Json& arguments) {
  const std::string folder = arguments["folder"];
  const store::VaultReport report = store::write_vault(folder, formats::obsidian_vault(tell_campaign(context)));
  Json warnings = Json::array();
  for (const auto& [yours, ours] : report.set_beside) {
    warnings.push_back(fmt::format("\"{}\" is yours and was left as it is; Muster's is \"{}\"", yours, ours));
  }
  return {{{"folder", folder}, {"files", report.written}, {"removed", report.removed}, {"warnings", warnings}}};
}

Reply export_vault_files(const Context& context, const Json& /*arguments*/) {
  Reply reply{Json::object()};
  for (auto& [name, bytes] : formats::obsidian_vault(tell_campaign(context))) {
    reply.files.push_back({name, "application/octet-stream", std::move(bytes)});
  }
  return reply;
}

Reply one_file(const formats::Chronicle& chronicle, std::string_view ending, const char* media_type,
               std::string bytes) {
  Reply reply{{{"company", chronicle.company}, {"bytes", bytes.size()}}};
  reply.files.push_back({formats::file_stem(chronicle.company).append(ending), media_type, std::move(bytes)});
  return reply;
}

// A Book that is over goes without the roll and the stores, which are today's.
void keep_only_book(formats::Chronicle& chronicle, const Json& arguments) {
  const int last = chronicle.books.empty() ? 0 : chronicle.books.back().number;
  if (last == 0) throw InputError("the annals are not divided into Books", "Begin one with: book TITLE");
  const int number = bounded(arguments, "book", last, 1, last);
  std::erase_if(chronicle.books, [&](const formats::ToldBook& book) { return book.number != number; });
  std::vector<std::string> dates;
  for (const formats::ToldChapter& chapter : chronicle.books.at(0).chapters) {
    for (const formats::ToldDay& day : chapter.days) dates.push_back(day.date);
  }
  if (!dates.empty()) chronicle.first_date = dates.front();
  if (number == last) return;
  if (!dates.empty()) chronicle.last_date = dates.back();
  chronicle.units.clear();
  chronicle.people.clear();
  chronicle.stores.clear();
}

Reply export_book(const Context& context, const Json& arguments) {
  formats::Chronicle chronicle = tell_campaign(context);
  std::string ending = ".html";
  if (arguments.contains("book")) {
    keep_only_book(chronicle, arguments);
    ending = fmt::format(", {}.html", formats::book_label(chronicle.books.front().number));
  }
  return one_file(chronicle, ending, "text/html; charset=utf-8",
                  formats::html_book(chronicle, !arguments.value("no_dice", false)));
}

Reply export_lonelog(const Context& context, const Json& /*arguments*/) {
  const formats::Chronicle chronicle = tell_campaign(context);
  return one_file(chronicle, " (Lonelog).md", "text/markdown; charset=utf-8", formats::lonelog(chronicle));
}

std::string show_written(const Json& data, const Style& /*style*/) {
  return fmt::format("Wrote the annals of {}.\n", data.value("company", ""));
}

}  // namespace

std::vector<Command> export_commands() {
  constexpr Parameter file_parameter{"file", Takes::output, "Where to write it (default: standard output)",
                                     Given::optional_position};
  return {
      {"export markdown",
       "Write the annals and pages as an Obsidian vault",
       {{"folder", Takes::text, "A new folder, or one to bring up to date; your own files in it are kept",
         Given::position}},
       export_vault_folder,
       [](const Json& data, const Style&) {
         return fmt::format("The vault in {} has {} from Muster. Open the folder in Obsidian.\n",
                            data.value("folder", ""), counted(data["files"], "file"));
       },
       Fronts::terminal},
      {"export vault", "The files of the Obsidian vault", {}, export_vault_files, nullptr, Fronts::page},
      {"export book",
       "Write the annals as one printable HTML book",
       {file_parameter,
        {"book", Takes::integer, "Only the Book of this number"},
        {"no_dice", Takes::flag, "Leave out the rolls, and each battle's blow by blow"}},
       export_book,
       show_written},
      {"export lonelog", "Write the annals in Lonelog notation", {file_parameter}, export_lonelog, show_written},
  };
}

}  // namespace muster::app::annals
