#include "annals/company_book.h"
#include "formats/annals/chronicle.h"

namespace muster::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::HasSubstr;
using ::testing::Not;
using Vault = CompanyBook;
using Exports = CompanyBook;

TEST(FileStem, IsSafeEverywhere) {
  EXPECT_EQ(formats::file_stem("../x"), "x");
  EXPECT_EQ(formats::file_stem("C:\\a/b?."), "C a b");
  EXPECT_EQ(formats::file_stem(".."), "Unnamed");
  EXPECT_EQ(formats::file_stem("Con.txt"), "_Con.txt");
  EXPECT_EQ(formats::file_stem(std::string(119, 'a') + "ăă"), std::string(119, 'a'));
}

TEST_F(Vault, KeepsEveryPageInsideAndEveryLinkWhole) {
  batch("page write ../x Dots\npage write x Plain\nnote \"[[../x]] and [[x]]\"\n");
  json({"export", "markdown", "deep/vault"});
  EXPECT_EQ(std::distance(fs::directory_iterator(sandbox.path("deep")), {}), 1);
  EXPECT_THAT(sandbox.read("deep/vault/Things/x.md"), HasSubstr("Plain"));
  EXPECT_THAT(sandbox.read("deep/vault/Things/x 2.md"), HasSubstr("aliases: [\"../x\"]"));
  EXPECT_THAT(sandbox.read("deep/vault/Annals/Opening.md"), HasSubstr("[[x 2|../x]] and [[x]]"));
}

TEST_F(Vault, UpdatesItsOwnFilesAndNeverThePlayers) {
  batch("page write Ana One\npage write Mill One\npage write Ford One\npage write Inn One\n");
  fs::create_directories(sandbox.path("vault/Things"));
  sandbox.write("vault/Things/Ana.md", "mine");
  EXPECT_EQ(json({"export", "markdown", "vault"})["warnings"].size(), 1U);
  sandbox.write("vault/Things/Mill.md", "edited");
  batch("page write Ana Two\npage write Ford Two\npage remove Mill\npage remove Inn\n");
  json({"export", "markdown", "vault"});
  EXPECT_EQ(sandbox.read("vault/Things/Ana.md"), "mine");
  EXPECT_EQ(sandbox.read("vault/Things/Mill.md"), "edited");
  EXPECT_THAT(sandbox.read("vault/Things/Ana (from Muster).md"), HasSubstr("Two"));
  EXPECT_THAT(sandbox.read("vault/Things/Ford.md"), HasSubstr("Two"));
  EXPECT_FALSE(fs::exists(sandbox.path("vault/Things/Inn.md")));
}

TEST_F(Vault, IsNotWrittenThroughALinkOrOverAFile) {
  fs::create_directories(sandbox.path("elsewhere"));
  fs::create_directories(sandbox.path("vault"));
  fs::create_directory_symlink(sandbox.path("elsewhere"), sandbox.path("vault/Annals"));
  EXPECT_EQ(run({"export", "markdown", "vault"}).status, 2);
  EXPECT_TRUE(fs::is_empty(sandbox.path("elsewhere")));
  EXPECT_EQ(run({"export", "markdown", "c.muster"}).status, 2);
}

TEST_F(Exports, TheBookShowsPlayersTextAsText) {
  batch("chapter \"<b>One\"\npage write \"<i>Ana\" Tall\nnote \"**Bold** <script> [[<i>Ana]]\"\n");
  const std::string book = run({"export", "book"}).out;
  EXPECT_THAT(book, HasSubstr("<strong>Bold</strong> &lt;script&gt; <a href=\"#page-0\">&lt;i&gt;Ana</a>"));
  EXPECT_THAT(book, HasSubstr("<span>Chapter 1</span> &lt;b&gt;One"));
  EXPECT_THAT(book, Not(HasSubstr("<i>")));
}

TEST_F(Exports, NeverOverwriteACampaign) {
  EXPECT_THAT(run({"export", "book", "./c.muster"}).err, HasSubstr("would be overwritten"));
  EXPECT_EQ(run({"check"}).status, 0);
}

TEST_F(Exports, LonelogKeepsNotationInBlocksAndProseBetween) {
  batch("chapter Frost --date \"day 0\"\nnote \"[[Ana|She]] came.\"\nstores add coin 40\n");
  const std::string log = run({"export", "lonelog"}).out;
  EXPECT_THAT(log, ::testing::StartsWith("---\ntitle: \"The Grey Geese\"\n"));
  EXPECT_THAT(log, HasSubstr("## Session 1 — Frost\n\n### S1 *"));
  EXPECT_THAT(log, HasSubstr("```\n\nShe came.\n\n```\n@ "));
  EXPECT_THAT(log, HasSubstr("=> [Wealth:coin+40]\n"));
  EXPECT_THAT(log, HasSubstr("[Wealth:coin 40]\n"));
}

formats::Chronicle chronicle_of_a_skirmish() {
  const Json battle = Json::parse(R"({"title": "The ford", "kind": "skirmish", "sides": [{"name": "Geese"}],
    "units": [{"name": "Pikes|A", "side": "Geese", "start": 34, "strength": 30, "state": "shaken"}],
    "events": [{"type": "round", "round": 1, "text": "Round 1"},
      {"type": "order", "unit": "Pikes|A", "text": "They attack."},
      {"type": "roll", "purpose": "morale", "result": "fails", "text": "Morale", "dice": "2d6: [5 6]"},
      {"type": "loss", "unit": "Pikes|A", "strength": 30, "text": "Four fall."}]})");
  formats::ToldDay day{"1 Thaw",
                       {{.kind = "battle", .line = "[[Ana]] won.", .battle = battle},
                        {.kind = "oracle", .line = "Is [[Ana]] hurt? No, but.", .dice = "d6: 3"}}};
  return {.company = "Geese", .books = {{.chapters = {{.days = {day}}}}}, .pages = {{"Ana", "person"}}};
}

TEST(Lonelog, WritesBattlesInTheWargamingNotation) {
  EXPECT_THAT(formats::lonelog(chronicle_of_a_skirmish()), HasSubstr(R"([BATTLE]
[Scenario:The ford|skirmish]
[Force:Geese|1 unit]
[Unit:Pikes/A|×34|Fresh]

Tn1
@(Pikes/A) They attack.
d: morale 2d6: (5 6) -> fails
=> Four fall. [Unit:Pikes/A|×30]
[/BATTLE]
=> [Unit:Pikes/A|×30|Wavering]
=> [N:Ana] won.
? Is [#N:Ana] hurt?
-> No, but. (d6: 3)
)"));
}

TEST(Book, LeavesOutTheDiceOnRequest) {
  for (const char* dice : {"d6: 3", "2d6: [5 6] → fails"}) {
    EXPECT_THAT(formats::html_book(chronicle_of_a_skirmish(), true), HasSubstr(dice));
    EXPECT_THAT(formats::html_book(chronicle_of_a_skirmish(), false), Not(HasSubstr(dice)));
  }
  EXPECT_THAT(formats::html_book(chronicle_of_a_skirmish(), false), HasSubstr("Is Ana hurt? No, but."));
}

}  // namespace
}  // namespace muster::testing
