#include "store/campaign/archive.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <set>

#include "base/base64.h"
#include "base/text.h"
#include "store/battle/book.h"
#include "store/campaign/database.h"
#include "store/library/library.h"

namespace muster::store {
namespace {

constexpr std::string_view archive_format = "muster-campaign";

std::string json_string(std::string_view text) { return Json(text).dump(); }

InputError not_an_archive(std::string_view cause) {
  return InputError(fmt::format("it is not a campaign that Muster exported: {}", cause),
                    "Make one with: muster -c FILE export json OUT");
}

void check_archive_format(const Json& archive) {
  if (!archive.is_object() || archive.value("format", Json()) != archive_format)
    throw not_an_archive("its \"format\" is not \"muster-campaign\"");
  if (archive.at("version").get<double>() > campaign_version) {
    throw InputError(fmt::format("it is from a newer version of Muster (format {})", archive["version"].dump()),
                     "Update Muster to import it.");
  }
}

// Seeds are written in hexadecimal, since many readers of JSON would round a 64-bit number.
std::uint64_t read_seed(const std::string& text) {
  std::uint64_t seed = 0;
  if (std::from_chars(text.data(), text.data() + text.size(), seed, 16).ec != std::errc())
    throw not_an_archive("a seed is not hexadecimal");
  return seed;
}

void read_action(CampaignFile& file, Json& action) {
  std::vector<campaign::Change> changes;
  std::set<std::pair<std::string, std::string>> seen;
  for (Json& event : action.at("events")) {
    changes.push_back({event.at("kind"), event.at("id"), std::move(event.at("value"))});
    if (!seen.emplace(changes.back().kind, changes.back().id).second)
      throw not_an_archive("an action changes one record twice");
  }
  if (!file.append(
          {.command = action.at("command"), .summary = action.at("summary"), .seed = read_seed(action.at("seed"))},
          changes)) {
    throw not_an_archive("an action changes nothing");
  }
}

void read_archived_blob(CampaignFile& file, const Json& blob) {
  const std::string bytes = from_base64(blob.at("base64").get_ref<const std::string&>());
  file.database().run("INSERT OR IGNORE INTO blobs VALUES (?, ?, ?, ?, CAST(? AS BLOB))",
                      blob.at("name").get<std::string>(), blob.at("action").get<std::int64_t>(),
                      blob.at("media_type").get<std::string>(), campaign::checksum(bytes), bytes);
}

// Each action and image goes into the file as it is parsed, so that memory holds one at a time.
Json parse_into(CampaignFile& file, std::string_view text) {
  constexpr int deepest = 64;
  std::string section;
  return Json::parse(text, [&](int depth, Json::parse_event_t event, Json& parsed) {
    if (depth > deepest) throw not_an_archive("it is nested too deeply");
    if (depth == 1 && event == Json::parse_event_t::key) section = parsed;
    if (depth == 1 && event == Json::parse_event_t::value && section == "version" && parsed.is_number()) {
      check_archive_format({{"format", archive_format}, {"version", parsed}});
    }
    if (depth != 2 || event != Json::parse_event_t::object_end) return true;
    if (section == "actions") read_action(file, parsed);
    if (section == "blobs") read_archived_blob(file, parsed);
    return section != "actions" && section != "blobs";
  });
}

}  // namespace

std::string write_archive(CampaignFile& file) {
  Database& database = file.database();
  const Action head = file.head();
  std::string text = fmt::format(R"({{"format":"{}","version":{},"head":{},"state":"{:016x}","actions":[)",
                                 archive_format, campaign_version, head.number, head.state);
  Rows event = database.query("SELECT kind, id, value, checksum FROM events ORDER BY number");
  std::int64_t written = 0;
  for (Action action = file.action(1); action.number != 0; action = file.action(action.number + 1)) {
    text += fmt::format(R"({}{{"command":{},"summary":{},"seed":"{:x}","events":[)", action.number == 1 ? "\n" : ",\n",
                        json_string(action.command), json_string(action.summary), action.seed);
    for (const char* comma = ""; written < action.last_event; ++written, comma = ",") {
      if (!event.next() ||
          event_checksum(event.text(0), event.text(1), event.text(2)) != static_cast<std::uint64_t>(event.number(3))) {
        throw database.damaged(fmt::format("action {} does not match its checksum", action.number));
      }
      text += fmt::format(R"({}{{"kind":{},"id":{},"value":{}}})", comma, json_string(event.text(0)),
                          json_string(event.text(1)), event.text(2));
    }
    text += "]}";
  }
  text += "\n],\"blobs\":[";
  const char* comma = "\n";
  for (Rows row = database.query("SELECT name, action FROM blobs ORDER BY name"); row.next(); comma = ",\n") {
    const campaign::Blob blob = *file.read_blob(row.text(0));
    text += fmt::format(R"({}{{"name":{},"action":{},"media_type":{},"base64":"{}"}})", comma, json_string(row.text(0)),
                        row.number(1), json_string(blob.media_type), to_base64(blob.bytes));
  }
  return text + "\n],\"battles\":" + BattleBook(database.connection()).dump().dump() +
         ",\n\"library\":" + Library(database.connection()).dump().dump() + "}\n";
}

bool read_archive(CampaignFile& file, std::string_view text) {
  try {
    const Json archive = parse_into(file, text);
    check_archive_format(archive);
    const std::int64_t head = archive.at("head");
    if (head < 1 || head > file.head().number) throw not_an_archive("its \"head\" is not one of its actions");
    while (file.head().number > head) file.undo();
    BattleBook(file.database().connection()).restore(archive.at("battles"));
    Library(file.database().connection()).restore(archive.at("library"));
    return archive.at("state") == fmt::format("{:016x}", file.head().state);
  } catch (const Json::parse_error& error) {
    const auto line = std::ranges::count(text.substr(0, error.byte), '\n') + 1;
    throw InputError("it is not whole JSON", "Export it again.", {"", static_cast<int>(line)});
  } catch (const Json::exception& error) {
    const std::string_view cause = error.what();
    throw not_an_archive(trim(cause.substr(cause.find(']') + 1)));
  }
}

}  // namespace muster::store
