#include "store/campaign/archive.h"

#include <fmt/format.h>
#include <sqlite3.h>

#include <charconv>
#include <exception>
#include <set>
#include <utility>

#include "base/base64.h"
#include "base/text.h"
#include "formats/json_reader.h"
#include "store/battle/book.h"
#include "store/campaign/database.h"
#include "store/library/library.h"

namespace muster::store {
namespace {

constexpr std::string_view archive_format = "muster-campaign";
// In one action, image or battle.
constexpr std::size_t most_archived_values = 5'000'000;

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

// Every command trusts the shape of what the file holds, so all of it is under one checksum. It is taken over values,
// not text, and each part by itself, so that the JSON may be indented and its keys sorted.
class Seal {
 public:
  void add_event(std::string_view kind, std::string_view id, std::string_view value) {
    events_ = with_json(value, campaign::checksum(id, campaign::checksum(kind, events_)));
  }
  void add_blob(std::string_view name, std::int64_t action, const campaign::Blob& blob) {
    const std::string label = fmt::format("{} {} {}", name, action, blob.media_type);
    blobs_ = campaign::checksum(blob.bytes, campaign::checksum(label, blobs_));
  }
  void add_battle(std::string_view json) { battles_ = with_json(json, battles_); }

  std::string text(std::int64_t head, std::string_view library) const {
    const std::string parts = fmt::format("{} {:x} {:x} {:x}", head, events_, blobs_, battles_);
    return fmt::format("{:016x}", with_json(library, campaign::checksum(parts)));
  }

 private:
  // JavaScript and jq write 500.0 as 500.
  static std::uint64_t with_json(std::string_view json, std::uint64_t so_far) {
    for (std::size_t point = json.find(".0"); point != std::string_view::npos; point = json.find(".0")) {
      const bool is_whole = point + 2 == json.size() || json.substr(point + 2, 1).find_first_of(",]}") == 0;
      so_far = campaign::checksum(json.substr(0, is_whole ? point : point + 2), so_far);
      json.remove_prefix(point + 2);
    }
    return campaign::checksum(json, so_far);
  }

  std::uint64_t events_ = 0;
  std::uint64_t blobs_ = 0;
  std::uint64_t battles_ = 0;
};

void read_action(CampaignFile& file, Json& action, Seal& seal) {
  std::vector<campaign::Change> changes;
  std::set<std::pair<std::string, std::string>> seen;
  for (Json& event : action.at("events")) {
    changes.push_back({event.at("kind"), event.at("id"), std::move(event.at("value"))});
    seal.add_event(changes.back().kind, changes.back().id, changes.back().value.dump());
    if (!seen.emplace(changes.back().kind, changes.back().id).second)
      throw not_an_archive("an action changes one record twice");
  }
  if (!file.append(
          {.command = action.at("command"), .summary = action.at("summary"), .seed = read_seed(action.at("seed"))},
          changes)) {
    throw not_an_archive("an action changes nothing");
  }
}

void read_archived_blob(CampaignFile& file, const Json& item, Seal& seal) {
  const std::string name = item.at("name");
  const std::int64_t action = item.at("action");
  campaign::Blob blob;
  blob.media_type = item.at("media_type");
  blob.bytes = from_base64(item.at("base64").get_ref<const std::string&>());
  seal.add_blob(name, action, blob);
  file.database().run("INSERT OR IGNORE INTO blobs VALUES (?, ?, ?, ?, CAST(? AS BLOB))", name, action, blob.media_type,
                      campaign::checksum(blob.bytes), blob.bytes);
}

// Each action, image and battle goes into the file as it is parsed, so that memory holds one at a time.
bool take_archived(CampaignFile& file, const std::string& section, Json& item, Seal& seal) {
  if (section == "actions") {
    read_action(file, item, seal);
  } else if (section == "blobs") {
    read_archived_blob(file, item, seal);
  } else if (section == "battles") {
    seal.add_battle(item.dump());
    BattleBook(file.database().connection()).restore(Json::array({std::move(item)}));
  }
  return section == "actions" || section == "blobs" || section == "battles";
}

}  // namespace

std::string write_archive(CampaignFile& file) {
  Database& database = file.database();
  const std::int64_t head = file.head().number;
  std::string text =
      fmt::format(R"({{"format":"{}","version":{},"head":{},"actions":[)", archive_format, campaign_version, head);
  Seal seal;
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
      seal.add_event(event.text(0), event.text(1), event.text(2));
      text += fmt::format(R"({}{{"kind":{},"id":{},"value":{}}})", comma, json_string(event.text(0)),
                          json_string(event.text(1)), event.text(2));
    }
    text += "]}";
  }
  text += "\n],\"blobs\":[";
  const char* comma = "\n";
  for (Rows row = database.query("SELECT name, action FROM blobs ORDER BY name"); row.next(); comma = ",\n") {
    const campaign::Blob blob = *file.read_blob(row.text(0));
    seal.add_blob(row.text(0), row.number(1), blob);
    text += fmt::format(R"({}{{"name":{},"action":{},"media_type":{},"base64":"{}"}})", comma, json_string(row.text(0)),
                        row.number(1), json_string(blob.media_type), to_base64(blob.bytes));
  }
  text += "\n],\"battles\":[";
  comma = "\n";
  for (const Json& battle : BattleBook(database.connection()).dump()) {
    const std::string json = battle.dump();
    seal.add_battle(json);
    text.append(std::exchange(comma, ",\n")).append(json);
  }
  const std::string library = Library(database.connection()).dump().dump();
  text += fmt::format("\n],\"library\":{},\n\"checksum\":\"{}\"}}\n", library, seal.text(head, library));
  return text;
}

void read_archive(CampaignFile& file, std::istream& stream) {
  try {
    Seal seal;
    // A newer format may hold items that we cannot read, so its version is told before any fault in them.
    std::exception_ptr fault;
    const auto take = [&](const std::string& section, Json& item) {
      try {
        return fault || take_archived(file, section, item, seal);
      } catch (const std::exception&) {
        fault = std::current_exception();
        return true;
      }
    };
    const Json archive = formats::read_json(stream, {.most_values = most_archived_values, .take_item = take});
    check_archive_format(archive);
    if (fault) std::rethrow_exception(fault);
    const std::int64_t head = archive.at("head");
    if (head < 1 || head > file.head().number) throw not_an_archive("its \"head\" is not one of its actions");
    if (archive.at("checksum") != seal.text(head, archive.at("library").dump())) {
      throw InputError("it has been changed since it was exported",
                       "Import it as it was written, and make the change in Muster.");
    }
    while (file.head().number > head) file.undo();
    Library(file.database().connection()).restore(archive.at("library"));
  } catch (const SQLite::Exception& error) {
    if (error.getErrorCode() != SQLITE_CONSTRAINT) throw;
    throw not_an_archive("it holds a battle twice");
  } catch (const Json::exception& error) {
    const std::string_view cause = error.what();
    throw not_an_archive(trim(cause.substr(cause.find(']') + 1)));
  }
}

}  // namespace muster::store
