#include "campaign/annals/pages.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/annals/areas.h"
#include "app/annals/reader.h"
#include "base/text.h"
#include "campaign/annals/entries.h"
#include "campaign/frame/hooks.h"
#include "store/map/tiling.h"

namespace muster::app::annals {
namespace {

using namespace campaign;

constexpr Parameter page_parameter{"name", Takes::text, "The page's name", Given::position};
constexpr int most_listed = 100'000;

Json read_page(const Campaign& campaign, const Json& arguments) {
  const std::string name = page_name(arguments.value("name", ""));
  const std::optional<Page> page = follow_link(campaign, name);
  const std::size_t limit = bounded(arguments, "limit", 20, 1, most_listed);
  Json reply = page.value_or(Page{.name = name});
  Reader reader(campaign);
  reply.update({{"written", page.has_value()}, {"html", reader.prose_html(reply.value("text", ""))}});

  std::vector<std::string> mentions = backlinks(campaign, reply.value("name", ""), entry_kind, limit + 1);
  reply["more_entries"] = mentions.size() > limit;
  mentions.resize(std::min(mentions.size(), limit));
  Json& entries = reply["entries"] = Json::array();
  for (const std::string& id : mentions) {
    if (Json entry = campaign.get(entry_kind, id); !entry.is_null()) {
      entries.push_back(reader.entry_with_html({id, std::move(entry)}));
    }
  }
  Json& pages = reply["pages"] = Json::array();
  for (const std::string& key : backlinks(campaign, reply.value("name", ""), page_kind)) {
    const Page linking = campaign.get(page_kind, key);
    pages.push_back({{"name", linking.name}, {"kind", linking.kind}});
  }
  std::reverse(pages.begin(), pages.end());
  return reply;
}

std::string show_page(const Json& page, const Style& style) {
  const std::string kind = page["written"] ? page.value("kind", "") : "no page yet; begin it with `page write`";
  std::string text = fmt::format("{}  {}\n", style(Ink::bold, page.value("name", "")), style(Ink::faint, kind));
  text += show_prose(page.value("text", ""), 2, style);
  std::vector<std::string> names;
  for (const Json& other : page["pages"]) names.push_back(link_to(other.value("name", "")));
  if (!names.empty()) text += "\n" + show_prose("Named on the pages of " + join(names, ", ") + ".", 0, style);
  if (!page["entries"].empty()) text += "\nIn the annals, the latest first:\n" + show_entries(page["entries"], style);
  return text;
}

Json read_pages(const Campaign& campaign, const Json& arguments) {
  const int limit = bounded(arguments, "limit", most_listed, 1, most_listed);
  const std::string kind = arguments.contains("kind") ? checked_page_kind(arguments.value("kind", "")) : "";
  std::vector<Json> pages = list_pages(campaign, given_words(arguments, "words"), kind.empty() ? limit : most_listed);
  std::erase_if(pages, [&](const Json& page) { return !kind.empty() && page["kind"] != kind; });
  pages.resize(std::min<std::size_t>(pages.size(), limit));
  return {{"pages", pages}};
}

std::string show_pages(const Json& data, const Style& style) {
  std::vector<std::vector<std::string>> rows;
  for (const Json& page : data["pages"]) rows.push_back({page["name"], style(Ink::faint, page.value("kind", ""))});
  return rows.empty() ? "No pages. Begin one: page write NAME TEXT\n" : columns(rows);
}

Json page_reply(const Page& page, const std::string& summary) { return {{"page", page}, {"summary", summary}}; }

std::string show_summary(const Json& data, const Style& style) {
  return (data["preview"] ? style(Ink::yellow, "A preview: ") : "") + data.value("summary", "") + "\n";
}

Json write_page(Campaign& campaign, const Json& arguments) {
  const std::string name = page_name(checked_name(arguments.value("name", ""), "page"));
  const std::optional<Page> known = get_page(campaign, name);
  Page page = known.value_or(Page{.name = name});
  if (arguments.contains("kind")) page.kind = checked_page_kind(arguments.value("kind", ""));
  page.text = revised_prose(page.text, arguments);
  put_page(campaign, page);
  return page_reply(page, fmt::format("{} the page of {}.", known ? "Revised" : "Began", page.name));
}

Json rename_page(Campaign& campaign, const Json& arguments) {
  const Page page = find_page(campaign, arguments.value("name", ""));
  const std::string to = page_name(checked_name(arguments.value("to", ""), "page"));
  if (page_key(to) != page_key(page.name) && has_page(campaign, to)) {
    throw InputError(fmt::format("there is already a page \"{}\"", to), "Choose another name, or remove that page.");
  }
  announce_rename(campaign, page.name, to);
  return page_reply(find_page(campaign, to), fmt::format("{} is now {}, in every link too.", page.name, to));
}

Json remove_page(Campaign& campaign, const Json& arguments) {
  const Page page = find_page(campaign, arguments.value("name", ""));
  erase_page(campaign, page.name);
  return page_reply(page, fmt::format("Removed the page of {}.", page.name));
}

Reply set_portrait(const Context& context, const Json& arguments) {
  constexpr int portrait_side = 640;
  if (context.upload.has_value() == arguments.value("remove", false)) throw InputError("give a picture, or --remove");
  const std::string picture = context.upload ? store::webp_thumbnail(*context.upload, portrait_side) : "";
  return {act(context, "page portrait", arguments, [&](Campaign& campaign) {
    Page page = find_page(campaign, arguments.value("name", ""));
    page.portrait = picture.empty() ? "" : fmt::format("portrait/{:016x}", checksum(picture));
    if (!picture.empty()) campaign.saved().write_blob(page.portrait, "image/webp", picture);
    put_page(campaign, page);
    return page_reply(page, fmt::format("{} the portrait of {}.", picture.empty() ? "Took down" : "Hung", page.name));
  })};
}

Reply read_portrait(const Context& context, const Json& arguments) {
  std::vector<ReplyFile> files;
  Json data = look(context, [&](const Campaign& campaign) {
    std::optional<Blob> blob = campaign.saved().read_blob(arguments.value("portrait", ""));
    if (!blob) throw InputError("there is no such portrait");
    files.push_back({"portrait.webp", "image/webp", std::move(blob->bytes)});
    return Json();
  });
  return {std::move(data), std::move(files)};
}

}  // namespace

std::vector<Command> page_commands() {
  constexpr Parameter kind_parameter{"kind", Takes::text, "person, place, faction or thing"};
  return {
      campaign_view("pages", "List the pages about people, places and factions",
                    {{"words", Takes::texts, "The beginnings of words in their names", Given::optional_position},
                     kind_parameter,
                     {"limit", Takes::integer, "How many at most"}},
                    read_pages, show_pages),
      campaign_view("page", "Read a page, and all that links to it",
                    {page_parameter, {"limit", Takes::integer, "How many entries (default: 20)"}}, read_page,
                    show_page),
      campaign_action("page write", "Begin a page, or add to it",
                      {page_parameter,
                       {"text", Takes::texts, "Markdown, with [[links]] to pages", Given::optional_position},
                       prose_file_parameter,
                       {"replace", Takes::flag, "Replace what the page says instead"},
                       was_parameter,
                       kind_parameter},
                      write_page, show_summary),
      campaign_action("page rename", "Rename a person, place or faction, and every link to it",
                      {page_parameter, {"to", Takes::text, "The new name", Given::position}}, rename_page,
                      show_summary),
      {"page portrait",
       "Give a page a picture",
       {page_parameter,
        {"picture", Takes::upload, "A PNG, JPEG or WebP file", Given::optional_position},
        {"remove", Takes::flag, "Take its picture away"},
        state_parameter},
       set_portrait,
       show_summary},
      campaign_action("page remove", "Remove a page; links to it stay", {page_parameter}, remove_page, show_summary),
      {"portrait",
       "A page's picture",
       {{"portrait", Takes::text, "As the page names it", Given::position}},
       read_portrait,
       nullptr,
       Fronts::page},
  };
}

}  // namespace muster::app::annals
