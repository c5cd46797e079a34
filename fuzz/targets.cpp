#include "targets.h"

#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <map>

#include "app/battle/action.h"
#include "app/battle/line.h"
#include "app/battle/playing.h"
#include "app/battle/saved.h"
#include "app/battle/service.h"
#include "app/battle/source.h"
#include "app/battle/view.h"
#include "app/campaign/action.h"
#include "app/campaign/keeping.h"
#include "app/commands.h"
#include "base/text.h"
#include "dice/distribution.h"
#include "formats/annals/chronicle.h"
#include "formats/annals/markdown.h"
#include "formats/battle/scenario.h"
#include "formats/map/text_mapper.h"
#include "formats/map/wilderness_rules.h"
#include "formats/tables/import.h"
#include "formats/tables/markdown.h"
#include "oracle/roller.h"
#include "store/campaign/campaign_file.h"
#include "world/calendar/calendar.h"
#include "world/map/route.h"

namespace muster::fuzz {
namespace {

void require(bool holds, const std::string& promise) {
  if (!holds) throw std::logic_error("it is not so that " + promise);
}

// What we wrote, we must read.
template <class Read>
auto read_back(Read read) {
  try {
    return read();
  } catch (const InputError& error) {
    throw std::logic_error(std::string("what was written is refused: ") + error.what());
  }
}

// A step that may be refused without ending the trial.
template <class Step>
bool attempt(Step step) {
  try {
    step();
    return true;
  } catch (const InputError& error) {
    require(!Json(error.describe()).dump().empty(), "a refusal is text");
    return false;
  }
}

std::pair<std::string, std::string> first_line_and_rest(std::string_view text) {
  const std::size_t end = std::min(text.find('\n'), text.size());
  return {std::string(text.substr(0, end)), std::string(text.substr(std::min(end + 1, text.size())))};
}

struct Scratch {
  std::filesystem::path folder = std::filesystem::temp_directory_path() / fmt::format("muster-fuzz-{}", getpid());

  Scratch() { app::create_campaign(folder / "blank.muster", "Wolves", 1); }
  ~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(folder, ignored);
  }
};

const std::filesystem::path& scratch_folder() {
  static const Scratch scratch;
  return scratch.folder;
}

// Commands on a campaign, none of which is saved.
class Rehearsal {
 public:
  explicit Rehearsal(store::CampaignFile& file) : context_{.home = scratch_folder(), .batch = &file} {}

  static void on(store::CampaignFile& file, const std::function<void(const Rehearsal&)>& work) {
    file.transaction(store::CampaignFile::Access::write, [&] { file.rehearse([&] { work(Rehearsal(file)); }); });
  }
  static void on_blank_campaign(const std::function<void(const Rehearsal&)>& work) {
    static store::CampaignFile file(scratch_folder() / "blank.muster");
    on(file, work);
  }

  // Sets the reply as both fronts would, and returns its file if it has one.
  std::string run(std::string_view name, const Json& arguments = Json::object()) const {
    const app::Command& command = *app::find_command(name);
    const app::Reply reply = app::call(command, context_, arguments);
    require(!reply.data.dump().empty(), "a reply is JSON");
    if (command.show != nullptr) command.show(reply.data, {});
    return reply.files.empty() ? "" : reply.files[0].bytes;
  }

 private:
  app::Context context_;
};

Json file_argument(std::string_view text) { return {{"file", {{"name", "given"}, {"text", text}}}}; }

// An expression, then the player's own faces.
void try_dice(std::string_view text) {
  constexpr double most_work = 2e4;
  const auto [notation, faces] = first_line_and_rest(text);
  const dice::Expression expression = dice::parse(notation);
  require(read_back([&] { return dice::parse(expression.text); }).text == expression.text, "dice read back");
  if (expression.mean_throws > most_work / 10) return;
  dice::Cup cup(dice::Generator(1), dice::parse_faces(faces));
  const std::int64_t total = dice::roll(expression, cup).total;
  const auto odds = dice::exact_distribution(expression, most_work);
  if (!odds) return;
  double sum = odds->error;
  for (const dice::Outcome& outcome : odds->outcomes) sum += outcome.chance;
  require(std::abs(sum - 1) < 1e-6, "the chances add up to 1");
  require(!faces.empty() || std::ranges::count(odds->outcomes, total, &dice::Outcome::total) == 1,
          "a total that is rolled has a chance");
}

// TOML; or a kind of battle, then a side in words on each line.
void try_scenario(std::string_view text) {
  const auto [kind, sides] = first_line_and_rest(text);
  const bool in_words = std::ranges::count(formats::kind_names(), kind) > 0;
  const Json arguments = in_words ? Json{{"kind", kind}, {"file", split(trim(sides), '\n')}} : Json{{"text", text}};
  const formats::Document scenario = app::scenario_from({}, arguments);
  formats::read_scenario(scenario);
  read_back([&] { return formats::read_scenario(formats::read_toml(formats::write_toml(scenario.root), "")); });
  app::Game game = read_back([&] { return app::new_game(scenario, {.seed = 1, .asks_for_dice = false}); });
  app::play_through(game, 2);
  require(!app::view_of(game).dump().empty(), "a view is JSON");
}

// An example's name, then what is typed at `play`.
void try_play(std::string_view text) {
  const auto [example, script] = first_line_and_rest(text);
  const formats::Document scenario = app::scenario_from({}, {{"example", example}});
  app::Game game = app::new_game(scenario, {.seed = 1, .asks_for_dice = false});
  app::play_until_asked(game);
  for (const std::string_view line : split(script, '\n')) {
    Json action;
    if (!attempt([&] { action = app::action_from_line(game, line); })) continue;
    const Json scenario_before = game.scenario();
    const Json before = app::position_of(game);
    game.search_budget = 1;
    if (attempt([&] { app::perform(game, action); })) {
      require(!app::view_of(game).dump().empty() && !game.events.dump().empty(), "a view is JSON");
    } else {
      game = read_back([&] { return app::game_at(scenario_before, before); });
      require(app::position_of(game) == before, "a saved battle reads back");
    }
  }
}

struct TablesOfFile : oracle::Tables {
  std::vector<oracle::Table> tables;

  const oracle::Table* find(std::string_view name, std::string_view /*near*/) override {
    const auto found = std::ranges::find(tables, name, &oracle::Table::name);
    return found == tables.end() ? nullptr : &*found;
  }
};

// A file's name, then the file.
void try_tables(std::string_view text) {
  const auto [name, content] = first_line_and_rest(text);
  const formats::TableFile file = formats::read_tables(content, name);
  require(!Json(file.warnings).dump().empty(), "warnings are text");
  TablesOfFile shelf;
  shelf.tables = file.tables;
  dice::Cup cup(dice::Generator(1));
  for (const oracle::Table& table : shelf.tables) {
    attempt([&] { utf8_text(oracle::Roller(shelf, cup).draw(table).text); });
    attempt([&] { oracle::Roller(shelf, cup).draw(table, {.modifier = -2, .advantage = 1}); });
  }
  const std::string written = formats::tables::write_markdown(file.tables);
  const auto again = read_back([&] { return formats::read_tables(written, "again.md").tables; });
  require(std::ranges::equal(again, file.tables, {}, &oracle::Table::dice, &oracle::Table::dice),
          "exported tables keep their dice");
  const auto numbers = [](const oracle::Row& row) { return std::pair(row.min, row.max); };
  for (std::size_t i = 0; i < again.size(); ++i) {
    require(std::ranges::equal(again[i].rows, file.tables[i].rows, {}, numbers, numbers),
            "exported tables keep their rows");
  }
}

void try_map(std::string_view text) {
  constexpr std::size_t most_sheets_written = 30;
  static const formats::MapRules rules = formats::read_wilderness();
  if (const auto hex = parse_hex(first_line_and_rest(text).first))
    require(parse_hex(hex_name(*hex)) == hex, "a hex's name reads back");
  const formats::MapFile map = formats::read_text_mapper(text, "given", rules.words);
  require(!Json(map.warnings).dump().empty(), "warnings are text");
  if (map.chart.sheets().size() > most_sheets_written) return;
  if (map.labels.size() > 1) {
    world::cheapest_route(map.chart, rules.travel, world::Survey::whole_map, {map.labels[0].hex, map.labels[1].hex});
  }
  const std::string written = formats::write_text_mapper(map.chart, {});
  const formats::MapFile again = read_back([&] { return formats::read_text_mapper(written, "again", rules.words); });
  require(again.chart.sheets() == map.chart.sheets(), "an exported map reads back");
}

void try_roster(std::string_view text) {
  std::string written;
  Rehearsal::on_blank_campaign([&](const Rehearsal& campaign) {
    campaign.run("roster import", file_argument(text));
    campaign.run("roster");
    written = campaign.run("roster export");
  });
  if (std::ranges::count(written, '\n') == 1) return;
  Rehearsal::on_blank_campaign([&](const Rehearsal& campaign) {
    read_back([&] { return campaign.run("roster import", file_argument(written)); });
    require(campaign.run("roster export") == written, "an exported roster reads back");
  });
}

// A typed date, then a calendar.
void try_calendar(std::string_view text) {
  const auto [typed, toml] = first_line_and_rest(text);
  const Json definition = formats::read_toml(toml, "given").root;
  const world::Calendar calendar(definition);
  read_back([&] { return world::Calendar(formats::read_toml(formats::write_toml(definition), "again").root); });
  for (const bool past : {false, true}) {
    const int day = calendar.parse(typed, 400, past);
    const world::Date date = calendar.date(day);
    require(read_back([&] { return calendar.day_of(date.year, date.month, date.day); }) == day, "a date has one day");
  }
}

void try_company(std::string_view text) {
  text.find("months") == std::string_view::npos ? try_roster(text) : try_calendar(text);
}

// A page's name, then Markdown.
void try_annals(std::string_view text) {
  const auto [name, markdown] = first_line_and_rest(text);
  const auto write_link = [](const campaign::Link& link) { return formats::html_escaped(link.shown()); };
  const std::string html = formats::markdown_html(markdown, write_link, 2) + formats::line_html(markdown, write_link);
  require(attempt([&] { utf8_text(html); }), "HTML is text");
  for (const char* live : {"<script", "<img", "<iframe", "href=\"javascript:"})
    require(html.find(live) == std::string::npos, "nothing in the HTML runs or loads");
  const std::string stem = formats::file_stem(name);
  require(
      !stem.empty() && !stem.starts_with('.') && stem.find_first_of(std::string_view("/\\\0", 3)) == std::string::npos,
      "a file's name is one plain step");
  require(campaign::page_name(campaign::page_name(name)) == campaign::page_name(name), "a page's name is settled");
  campaign::linked_keys(campaign::with_links_renamed(markdown, "Oda", name));
  attempt([&] { split_words(name); });
  // A campaign is a hundred times slower than the above, so only some inputs go there.
  if (!name.starts_with('O')) return;
  Rehearsal::on_blank_campaign([&](const Rehearsal& campaign) {
    campaign.run("note", {{"text", {markdown}}});
    campaign.run("search", {{"text", {name}}});
    campaign.run("chapter", {{"title", {name}}});
    for (const char* view : {"annals", "pages", "export vault", "export book", "export lonelog"}) campaign.run(view);
  });
}

void try_campaign(std::string_view text) {
  const std::filesystem::path source = scratch_folder() / "given.json";
  const std::filesystem::path path = scratch_folder() / "imported.muster";
  std::ofstream(source) << text;
  std::filesystem::remove(path);
  app::import_campaign(path, source);
  store::CampaignFile file(path);
  Rehearsal::on(file, [&](const Rehearsal& campaign) {
    require(Json::accept(campaign.run("export json")), "an export is JSON");
    for (const char* view : {"check", "status", "roster", "annals", "battle list"})
      read_back([&] { return campaign.run(view); });
  });
}

}  // namespace

bool run_target(std::string_view name, std::string_view bytes) {
  static const std::map<std::string_view, void (*)(std::string_view)> targets = {
      {"dice", try_dice}, {"scenario", try_scenario}, {"play", try_play},     {"tables", try_tables},
      {"map", try_map},   {"company", try_company},   {"annals", try_annals}, {"campaign", try_campaign}};
  const auto target = targets.at(name);
  return attempt([&] { target(utf8_text(bytes)); });
}

}  // namespace muster::fuzz
