#include "annals/company_book.h"
#include "store/map/vips.h"

namespace muster::testing {
namespace {

using ::testing::_;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using Annals = CompanyBook;
using Pages = CompanyBook;

TEST_F(Annals, SearchIgnoresCaseAndAccents) {
  batch("note \"We reached Vălenii, then Braşov.\"\nnote Nothing else\n");
  for (const char* query : {"valenii", "VĂLENII", "Brașov", "bras reach"}) {
    EXPECT_THAT(each(json({"search", query})["results"], "text"), ElementsAre("We reached Vălenii, then Braşov."));
  }
  for (const char* query : {"valenii nothing", "\" OR *", "NEAR("})
    EXPECT_THAT(json({"search", query})["results"], IsEmpty());
}

TEST_F(Annals, SearchFindsPagesAndWordsBesideALine) {
  batch("annals edit last The heron flew.\npage write Mill A heron nests here.\n");
  const Json results = json({"search", "heron"})["results"];
  EXPECT_THAT(each(results, "type"), ElementsAre("entry", "page"));
  EXPECT_EQ(results[1]["excerpt"], Json({"A ", "heron", " nests here."}));
}

TEST_F(Annals, ABackdatedNoteStandsAtItsDate) {
  batch("advance 5 --no-events\nnote late\nnote early --date \"day 2\"\nnote older --date \"day -400\"\n");
  EXPECT_THAT(annals(), ElementsAre("older", HasSubstr("Here begin"), "early", HasSubstr("5 days"), "late"));
  json({"annals", "edit", "last", "--date", "day 1"});
  EXPECT_THAT(annals(), ElementsAre("older", _, "late", "early", _));
  EXPECT_THAT(run({"note", "x", "--date", "day 6"}).err, HasSubstr("has not come yet"));
}

TEST_F(Annals, WordsAreAddedBesideALineAndReplacedOnlyOnRequest) {
  batch("annals edit last One.\nannals edit last Two.\n");
  EXPECT_EQ(json({"annals"})["entries"][0]["prose"], "One.\n\nTwo.");
  const Json entry = json({"annals", "edit", "0.1", "Three.", "--replace"})["entry"];
  EXPECT_EQ(entry["prose"], "Three.");
  EXPECT_THAT(entry.value("line", ""), HasSubstr("Here begin"));
  EXPECT_EQ(run({"annals", "remove", "0.1"}).status, 2);
}

TEST_F(Annals, HeadingsStandWhereTheyAreAskedAndAreCountedInOrder) {
  batch(
      "note a\nnote b\nbook Second\nchapter Third\nnote c\nchapter Two --before 0.3\nchapter One --date \"day 0\"\n"
      "book First --date \"day 0\"\n");
  EXPECT_THAT(annals(), ElementsAre("First", "One", _, "a", "Two", "b", "Second", "Third", "c"));
  const Json headings = json({"annals", "contents"})["headings"];
  EXPECT_THAT(each(headings, "label"), ElementsAre("Book I", "Chapter 1", "Chapter 2", "Book II", "Chapter 1"));
  EXPECT_THAT(run({"chapter", "Again", "--before", "0.3"}).err, HasSubstr("already begins there"));
  json({"annals", "remove", headings[3]["reference"]});
  EXPECT_EQ(json({"annals", "contents"})["headings"].back()["label"], "Chapter 3");
}

TEST_F(Annals, AreReadInWindows) {
  batch("note a\nnote b\nnote c\nnote d\n");
  EXPECT_THAT(annals({"--limit", "2"}), ElementsAre("c", "d"));
  EXPECT_THAT(annals({"--from", "0.3", "--limit", "2", "--earlier", "1"}), ElementsAre("a", "b", "c"));
  const Json first = json({"annals", "--from", "start", "--limit", "4"});
  EXPECT_EQ(first["more_before"], false);
  EXPECT_EQ(first["more_after"], true);
}

TEST_F(Annals, ANoteReadsTheSameFromAWindowsFile) {
  sandbox.write("note.md", "\xEF\xBB\xBFOne\r\n\r\nTwo\r\n");
  EXPECT_EQ(json({"note", "--file", "note.md"})["entry"]["prose"], "One\n\nTwo");
  sandbox.write("long.md", std::string(100'001, 'a'));
  EXPECT_THAT(run({"note", "--file", "long.md"}).err, HasSubstr("over the limit"));
  EXPECT_EQ(run({"note", " "}).status, 2);
}

TEST_F(Pages, KnowWhatLinksToThem) {
  batch("note \"[[Ana]] came.\"\nnote \"[[ana|She]] left.\"\npage write Mill \"Home of [[Ana]].\" --kind place\n");
  Json page = json({"page", "ANA"});
  EXPECT_EQ(page["written"], false);
  EXPECT_THAT(each(page["entries"], "prose"), ElementsAre("[[ana|She]] left.", "[[Ana]] came."));
  EXPECT_THAT(each(page["pages"], "name"), ElementsAre("Mill"));
  batch("annals edit last Nobody left. --replace\npage remove Mill\n");
  page = json({"page", "Ana"});
  EXPECT_EQ(page["entries"].size(), 1U);
  EXPECT_THAT(page["pages"], IsEmpty());
}

TEST_F(Pages, ARenameKeepsLinksWholeAndCanBeUndone) {
  batch("page write Ana \"[[Ana]] is tall.\"\npage write Mill \"[[Ana|Hers]].\"\nnote \"[[ana]] came.\"\n");
  EXPECT_EQ(run({"page", "rename", "Ana", "mill"}).status, 2);
  json({"page", "rename", "Ana", "Dame Ana"});
  const Json page = json({"page", "Dame Ana"});
  EXPECT_EQ(page["text"], "[[Dame Ana]] is tall.");
  EXPECT_THAT(each(page["entries"], "prose"), ElementsAre("[[Dame Ana]] came."));
  EXPECT_EQ(json({"page", "Mill"})["text"], "[[Dame Ana|Hers]].");
  EXPECT_EQ(json({"page", "Ana"})["name"], "Dame Ana");
  json({"undo"});
  EXPECT_THAT(each(json({"page", "Ana"})["entries"], "prose"), ElementsAre("[[ana]] came."));
  EXPECT_EQ(run({"check"}).status, 0);
}

TEST_F(Pages, AreCompletedByAnyWordOfTheirName) {
  batch("page write \"Ilinca Drăgan\"\npage write Dragomir\npage write Mill \"Of dragons.\"\n");
  EXPECT_THAT(each(json({"pages", "drag"})["pages"], "name"), ElementsAre("Dragomir", "Ilinca Drăgan"));
}

TEST_F(Pages, TakeOnlyARealPictureAsAPortrait) {
  json({"page", "write", "Ana"});
  sandbox.write("ana.png", "<svg/>");
  EXPECT_THAT(run({"page", "portrait", "Ana", "ana.png"}).err, HasSubstr("not a PNG"));
  sandbox.write("ana.png", store::png_of_svg(R"(<svg width="900" height="700"><circle r="600"/></svg>)", 1));
  json({"page", "portrait", "Ana", "ana.png"});
  json({"export", "markdown", "vault"});
  EXPECT_THAT(sandbox.read("vault/Portraits/Ana.webp"), HasSubstr("WEBP"));
  EXPECT_THAT(run({"export", "book"}).out, HasSubstr("src=\"data:image/webp;base64,UklGR"));
  const std::string whole = sandbox.read("ana.png");
  sandbox.write("ana.png", whole.substr(0, whole.size() / 2));
  EXPECT_THAT(run({"page", "portrait", "Ana", "ana.png"}).err, HasSubstr("damaged or cut short"));
}

}  // namespace
}  // namespace muster::testing
