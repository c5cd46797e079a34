#include "formats/tables/import.h"

#include <gmock/gmock.h>

#include "base/text.h"
#include "dice/expression.h"
#include "dice/generator.h"
#include "formats/tables/markdown.h"
#include "formats/tables/range.h"

namespace muster::formats {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

// "d6: 1-3 Wolves / 4-6 Bears", and further tables after " // ".
std::string read_as(std::string_view text, const std::string& file_name = "") {
  std::vector<std::string> tables;
  for (const oracle::Table& table : read_tables(text, file_name).tables) {
    std::vector<std::string> rows;
    rows.reserve(table.rows.size());
    for (const oracle::Row& row : table.rows) rows.push_back(tables::range_text(row.min, row.max) + " " + row.text());
    tables.push_back(table.dice + ": " + join(rows, " / "));
  }
  return join(tables, " // ");
}

std::string refusal(std::string_view text, const std::string& file_name = "") {
  try {
    return "accepted as " + read_as(text, file_name);
  } catch (const InputError& error) {
    return error.describe();
  }
}

TEST(Import, ReadsOneTableHoweverItWasSaved) {
  for (const char* text : {
           "| d6 | Beast |\n|---|---|\n| 1-3 | Wolves, lean |\n| 4 | Boar |\n| 5–6 | Bear |\n",
           "d6 | Beast\r\n:-: | --\r\n**1**-**3** | *Wolves*, lean\r\n**4** | [Boar](boar.md)\r\n**5—6** | Bear",
           "|  |  |\n|-|-|\n| **d6** | **Beast** |\n| 01-03 | Wolves, lean |\n| 04 | Boar |\n| 5+ | Bear |",
           "| Beast | Roll |\n|-|\n| Wolves, lean | 3 or less |\n| Boar | 4 |\n| Bear | 5, 6 |",
           "| d6 | Beast | d6 | Beast |\n|-|-|-|-|\n| 1-3 | Wolves, lean | 5-6 | Bear |\n| 4 | Boar | | |",
           "| d6 | 1-3 | 4 | 5-6 |\n|-|-|-|-|\n| Beast | Wolves, lean | Boar | Bear |",
           "Roll,Beast\n1-3,\"Wolves, lean\"\n4,Boar\n5-6,Bear\n",
           "Beasts of the wood;\n;\nd6;Beast\n1-3;Wolves, lean\n\n4;Boar\n5 to 6;Bear\n",
           "1-3|Wolves, lean\n4|Boar\n5-6|Bear",
           "```csv\nd6,Beast\n1-3,Wolves, lean\n4,Boar\n5-6,Bear\n```",
           "> | d6 | Beast |\n> |-|-|\n> | 1-3 | Wolves, lean |\n> | 4 | Boar |\n> | 5-6 | Bear |",
           "1-3\tWolves,\nlean\n4\tBoar\n5 - 6\tBear",
           "min,max,text\n1,3,\"Wolves, lean\"\n4,4,Boar\n5,6,Bear",
           "1,3,\"Wolves, lean\"\n4,4,Boar\n5,6,Bear",
           "Weight,Beast\n3,\"Wolves, lean\"\n1,Boar\n2,Bear",
           "d6 Beasts\n1-3 Wolves,\nlean\n4 Boar\n5-6 Bear",
           "1–3. Wolves, lean\n\n4. Boar\n\n5–6. Bear",
           "1-3\nWolves, lean\n4\nBoar\n5-6\nBear",
           "# Beasts\n\nRoll when lost.\n\n- 1-3: Wolves, lean\n- 4: Boar\n- **5-6:** Bear",
           R"({"name":"B","formula":"d6","results":[{"range":[5,6],"text":"Bear"},
               {"range":[1,3],"text":"<p>Wolves,&nbsp;<b>lean</b></p>"},{"range":[4,4],"text":"@UUID[Actor.x]{Boar}"}]})",
           R"({"oracles":{"b":{"name":"B","dice":"d6","rows":[{"min":1,"max":3,"text":"Wolves, lean"},
               {"min":null,"max":null,"text":"-"},{"roll":{"min":4,"max":4},"text":"Boar"},{"min":5,"max":6,"text":"__Bear__"}]}}})",
       }) {
    EXPECT_EQ(read_as(text), "d6: 1-3 Wolves, lean / 4 Boar / 5-6 Bear") << text;
    EXPECT_THAT(read_tables(text, "").warnings, ElementsAre()) << text;
  }
}

TEST(Import, NamesTheDiceFromTheHeaderOrElseTheRanges) {
  EXPECT_EQ(read_as("01-50,a\n51-99,b\n00,c"), "d100: 1-50 a / 51-99 b / 100 c");
  EXPECT_EQ(read_as("d%,x\n01-95,a\n96-00,b"), "d100: 1-95 a / 96-100 b");
  EXPECT_EQ(read_as("d100,x\n00-49,a\n50-99,b"), "d100-1: 0-49 a / 50-99 b");
  EXPECT_EQ(read_as("1-8,a\n9,b\n0,c"), "d10: 1-8 a / 9 b / 10 c");
  EXPECT_EQ(read_as("2-6,a\n7,b\n8-12,c"), "2d6: 2-6 a / 7 b / 8-12 c");
  EXPECT_EQ(read_as("3-10,a\n11-18,b"), "3d6: 3-10 a / 11-18 b");
  EXPECT_EQ(read_as("6 or less,a\n7-9,b\n10+,c"), "2d6: 2-6 a / 7-9 b / 10-12 c");
  EXPECT_EQ(read_as("3 or less,a\n4-18,b\n19+,c"), "d20: 1-3 a / 4-18 b / 19-20 c");
  EXPECT_EQ(read_as("11-36,a\n41-66,b"), "d66: 11-36 a / 41-66 b");
  EXPECT_EQ(read_as("Roll (2D4+1),x\n3-5,a\n6-9,b"), "2d4+1: 3-5 a / 6-9 b");
  EXPECT_EQ(read_as("d6,x\n−2 to -1,a\n0,b\n1-6,c\n7+,d"), "d6: -2 to -1 a / 0 b / 1-6 c / 7 d");
  EXPECT_EQ(read_as("-3--2,a\n-1,b\n0,c\n+1,d"), "d5-4: -3 to -2 a / -1 b / 0 c / 1 d");
  EXPECT_EQ(read_as("## Mood (2d2)\n- a\n- b\n- c"), "2d2: 2 a / 3 b / 4 c");
  EXPECT_EQ(read_as("1-30,a\n31-66,b"), "d11*6+1-d6: 1-30 a / 31-66 b");
}

TEST(Import, ReadsLists) {
  const std::string three = "d3: 1 Rope / 2 Salt, coarse / 3 Nails";
  for (const char* text : {"Rope\nSalt, coarse\nNails", "Goods:\nRope\nSalt, coarse\nNails",
                           "• Rope\n• Salt,\n  coarse\n• Nails", "1) Rope\n2) Salt, coarse\n3) Nails",
                           "1. Rope\n1. Salt, coarse\n1. Nails", "# Goods\nRope\nSalt, coarse\nNails"}) {
    EXPECT_EQ(read_as(text), three) << text;
  }
  EXPECT_EQ(read_as("3 goblins\n2d6 wolves\n10 rats"), "d3: 1 3 goblins / 2 2d6 wolves / 3 10 rats");
  EXPECT_EQ(read_as("1 - 3 wolves\n2 - A bear\n3 - 2d6 rats"), "d3: 1 3 wolves / 2 A bear / 3 2d6 rats");
  EXPECT_EQ(read_as("Rope\nSalt, coarse\nNails", "goods.csv"), three);
  EXPECT_EQ(read_as("Price,Name\n1,Rope\n5,Salt\n2,Nails", "goods.csv"), "d3: 1 1; Rope / 2 5; Salt / 3 2; Nails");
  EXPECT_EQ(read_as("1-2 Rope\n4 Salt\n5+ Nails"), "d6: 1-2 Rope / 4 Salt / 5-6 Nails");
  EXPECT_EQ(read_as("1. Rope at\n10. Cheap\n2. Salt"), "d2: 1 Rope at 10. Cheap / 2 Salt");
  EXPECT_EQ(read_as("Name,Price\nRope,1\nSalt,5\nNails,2", "goods.csv"), "d3: 1 Rope; 1 / 2 Salt; 5 / 3 Nails; 2");
}

TEST(Import, JoinsWhatWrappedInAPdf) {
  EXPECT_EQ(
      read_as(
          "d4 Tolls\n1 Bandits who ask\n20 coins a head\n2 A half-\nmad monk, wanting\n3 loaves\n3 A ferry\n4 Nobody"),
      "d4: 1 Bandits who ask 20 coins a head / 2 A half-mad monk, wanting 3 loaves / 3 A ferry / 4 Nobody");
  EXPECT_EQ(read_as("1 Wolves 4 Rats\n2 Boar 5 Elk\n3 Bear 6 Lynx"),
            "d6: 1 Wolves / 2 Boar / 3 Bear / 4 Rats / 5 Elk / 6 Lynx");
}

TEST(Import, FindsEveryTableInAFile) {
  const TableFile file = read_tables(
      "---\ntitle: x\n---\n# Book\nSome words.\n\n- a note on this\n- and another\n\n## Folk\n| d2 | Look | Count "
      "|\n|-|-|-|\n"
      "| 1 | Tall | 1 |\n| 2 | Short | 2 |\n\n## Sky\n| d2 | Day | d3 | Night |\n|-|-|-|-|\n| 1 | Sun | 1-2 | Moon |\n"
      "| 2 | Rain | 3 | Fog |\n\n## d2 Loot\n1. Coin\n2. Cheese\n",
      "notes/book.md");
  std::vector<std::string> names;
  names.reserve(file.tables.size());
  for (const oracle::Table& table : file.tables) names.push_back(table.full_name());
  EXPECT_THAT(names, ElementsAre("book/Folk", "book/Day", "book/Night", "book/d2 Loot"));
  EXPECT_THAT(file.tables[0].columns, ElementsAre("Look", "Count"));
  EXPECT_EQ(read_as("Beasts\n1. Wolf\n2. Boar\n\nBirds\n1. Crow\n2. Rook\n3. Kite"),
            "d2: 1 Wolf / 2 Boar // d3: 1 Crow / 2 Rook / 3 Kite");
}

TEST(Import, WarnsOfWhatDoesNotAddUp) {
  const auto warnings = [](std::string_view text) { return read_tables(text, "t.csv").warnings; };
  EXPECT_THAT(warnings("d6,x\n1-2,a\n5-6,b"), ElementsAre(HasSubstr("gap at 3-4")));
  EXPECT_THAT(warnings("d6,x\n1-4,a\n4-6,b"), ElementsAre(HasSubstr("overlap at 4")));
  EXPECT_THAT(warnings("d7,x\n1-3,a\n4-6,b"), ElementsAre(HasSubstr("d7, but its rows end at 6")));
  EXPECT_THAT(warnings("d3,x\n1,a\n2,\n3,c"), ElementsAre(HasSubstr("blank"), HasSubstr("gap at 2")));
  EXPECT_THAT(warnings("d6,x\n1,a\n02-Mrz,b\n4-6,c"), ElementsAre(HasSubstr("line 3 has no number"), HasSubstr("gap")));
  EXPECT_THAT(warnings("d6,x\n01-Mrz,a\n4,b\n5-6,c"), ElementsAre(HasSubstr("line 2 has no number"), HasSubstr("gap")));
  EXPECT_THAT(warnings("d2,x\n1,{x}\n2,{x} again"), ElementsAre(HasSubstr("loop")));
}

TEST(Import, ReadsBackRangesThatASpreadsheetTookForDates) {
  for (const char* text :
       {"d20,x\n3-Jan,a\n4,b\n12-May,c\n13-20,d", "01-Mar,a\n4,b\n05-Dec,c\n13-20,d",
        "x;Roll\na;01.03.2024\nb;4\nc;05.12.2024\nd;13-20", "1/3/24,a\n4,b\n2024-05-12,c\n13-20,d"}) {
    EXPECT_EQ(read_as(text, "t.csv"), "d20: 1-3 a / 4 b / 5-12 c / 13-20 d");
    EXPECT_THAT(read_tables(text, "t.csv").warnings, ElementsAre(HasSubstr("dates")));
  }
  EXPECT_EQ(read_as("=\"1-2\",a\n'3-4,b\n5-6,c", "t.csv"), "d6: 1-2 a / 3-4 b / 5-6 c");
  EXPECT_EQ(read_as("2-Jan,a\n3-Jan,b\n4-Jan,c", "t.csv"), "d3: 1 2-Jan; a / 2 3-Jan; b / 3 4-Jan; c");
}

TEST(Import, DoesNotTakeACountForTheRoll) {
  EXPECT_EQ(read_as("Count,Beast,d6\n2d6,Wolves,1-3\n1,Boar,4\n0,None,5-6", "t.csv"),
            "d6: 1-3 2d6; Wolves / 4 1; Boar / 5-6 0; None");
  EXPECT_EQ(read_as("d2,Item,,\n1,Rope,3,ft\n2,Salt,4,lb", "t.csv"), "d2: 1 Rope; 3; ft / 2 Salt; 4; lb");
  EXPECT_EQ(read_as("d3,Item,,\n1,Rope,2,ft\n2-3,Salt,4,lb", "t.csv"), "d3: 1 Rope; 2; ft / 2-3 Salt; 4; lb");
  EXPECT_EQ(read_as("d4,Item,,\n1,Rope,2,Oil\n3,Salt,4,Tar", "t.csv"), "d4: 1 Rope / 2 Oil / 3 Salt / 4 Tar");
  EXPECT_EQ(read_as("d4,Item,,\n1,Rope,2,ft\n3,Salt,,\n4,Tar,,", "t.csv"), "d4: 1 Rope; 2; ft / 3 Salt / 4 Tar");
  EXPECT_EQ(read_as("1,1,Rope\n2-3,6,Salt", "t.csv"), "d3: 1 1; Rope / 2-3 6; Salt");
}

TEST(Import, TakesDiceAloneForAHeaderAndAControlCodeForNothing) {
  EXPECT_EQ(read_as("| d7-1 | |\n|-|-|\n| 0 | a |\n| 0 | b |\n| 6 | c |"), "d7-1: 0 a / 0 b / 6 c");
  EXPECT_EQ(read_as("1. Rope\n2. \x01\n3. Salt"), "d3: 1 Rope / 3 Salt");
}

TEST(Import, KeepsTheProseAfterAListOutOfItsLastRow) {
  EXPECT_EQ(read_as("d2 Moods\n1. Glum\n2. Grim\nRoll again each night, unless the company has been paid that day."),
            "d2: 1 Glum / 2 Grim");
  EXPECT_EQ(read_as("1 A wayside shrine\n2 The tomb of old\nKing Aldric"),
            "d2: 1 A wayside shrine / 2 The tomb of old King Aldric");
}

TEST(Import, RefusesOtherFilesThatHaveLinesOrNumbers) {
  const std::string remark =
      "We played on through the winter, and I changed one rule. It worked well enough for us all.\n";
  const std::string wrapped =
      "Anyone may copy these pages and hand them round the\ntable, so long as this notice stays on them and\nnobody is "
      "charged for it.\n\n";
  const std::vector<std::pair<std::string, std::string>> files = {
      {"post.txt", remark + remark + remark + "For weather we rolled:\n- 1-3: Dry\n- 4-6: Wet\n" + remark + remark},
      {"notes.md", "# Tool\n\n## Installation\n1. Fetch it\n2. Build it\n3. Run it\n"},
      {"notes.md", "# Tool\n\n```sh\n# build\nfetch\nbuild\nrun\n```\n"},
      {"README.md",
       "# Tool\n\n## Start\n1. Fetch it\n2. Build it\n3. Run it\n\n| Page | About |\n|-|-|\n| One | This |"},
      {"todo.txt", "Follow these steps:\n1. Fetch it\n2. Build it\n"},
      {"map.txt", "0101 forest\n0102 hill \"Mill\"\n0201 water\n0101-0201 road\ninclude gnomeyland.txt"},
      {"map.txt", "# A map\n01.01 forest\n01.02 hill\n02.01 water\n"},
      {"terms", "Terms\n\nBy the author\n\n" + wrapped + wrapped},
      {"build.txt", "project(Tool)\nadd_library(tool a.c)\nset(FAST ON)\nend"},
      {"notes.txt", "a = \"b\"\nc = \"d\"\n"}};
  for (const auto& [name, text] : files) EXPECT_THAT(refusal(text, name), HasSubstr("there is no table")) << text;
  EXPECT_THAT(refusal("{\\rtf1 1 Wolves\\par\n2 Boar\\par\n3 Bear}"), HasSubstr("rich text"));
  EXPECT_EQ(read_as("# Tool\n## d2 Steps\n1. Jig\n2. Reel\n", "README.md"), "d2: 1 Jig / 2 Reel");
  EXPECT_EQ(read_as("0001 Frogs\n0002 Hail\n0003 Ash"), "d3: 1 Frogs / 2 Hail / 3 Ash");
  EXPECT_EQ(read_as("\u200B1. Wolves\n\uFEFF2. Boar"), "d2: 1 Wolves / 2 Boar");
}

TEST(Import, KeepsNotesAndFurtherRolls) {
  const auto row = [](std::string_view text) { return read_tables(text, "").tables[0].rows[0]; };
  const oracle::Row foundry =
      row(R"({"formula":"1d1","results":[{"range":[1,1],"name":"Rope","description":"[[/r 5d6]] feet"}]})");
  EXPECT_EQ(foundry.text(), "Rope");
  EXPECT_EQ(foundry.note, "[[5d6]] feet");
  EXPECT_EQ(row("1|Rope ### Hemp\n2|Salt").note, "Hemp");
  EXPECT_THAT(row(R"({"_id":"a/b","name":"Goal","dice":"1d1","rows":[{"min":1,"max":1,"text":"Twice",
                     "oracle_rolls":[{"oracle":null,"auto":true,"number_of_rolls":2}]}]})")
                  .then,
              ElementsAre("Goal", "Goal"));
}

TEST(Import, RefusesWhatHoldsNoTable) {
  const char* prose =
      "It rained all that week. We marched anyway, as the captain\nhad said we would.\n\n"
      "On the eighth day the mules gave out. Nobody was surprised by it.";
  for (const char* text :
       {"", "\n \n", "One line only", "# Notes\n\nWe left.\n\nIt rained.\n\nWe came back.\n\nIt stopped.",
        "this is only a paragraph of text that has been\nwrapped by an editor, and that holds nothing but\nwords.",
        "{\"name\": \"a module\"}", "# Title\n\nA paragraph.\n", "| d6 | x |\n|-|-|\n", prose}) {
    EXPECT_THAT(refusal(text, "x.md"), HasSubstr("x.md: there is no table")) << text;
  }
  const std::string paragraph = std::string(300, 'a') + ".\n\n";
  EXPECT_THAT(refusal("# Setting up\n" + paragraph + "1. Open the box.\n2. Read the rules.\n", "x.md"),
              HasSubstr("no table"));
  EXPECT_EQ(read_as(paragraph + "d2 Moods\n1. Glum.\n2. Grim.\n"), "d2: 1 Glum. / 2 Grim.");
  EXPECT_THAT(refusal("kind = \"duel\"\n[[unit]]\nname = \"A\"", "duel.toml"), HasSubstr("no table"));
  EXPECT_THAT(refusal("{\"formula\": \"d6\",\n\"results\": [", "x.json"), HasSubstr("x.json:2: this JSON is broken"));
  EXPECT_THAT(refusal(std::string(largest_table_file + 1, 'a')), HasSubstr("20 MB"));
}

TEST(Import, ReadsBackWhatItWrites) {
  const oracle::Table table{
      "x",
      "A *starred* name",
      "2d6-4",
      {"One", "Two | three"},
      {{-2, 0, {"a | b", "{this|that} 2d6*10 and 3d6*5"}}, {1, 8, {"<b>_x_</b> &amp;", "[[Page|p]]"}, "a note"}}};
  const oracle::Table again = read_tables(tables::write_markdown({table}), "x.md").tables[0];
  EXPECT_EQ(again.name, table.name);
  EXPECT_EQ(again.dice, table.dice);
  EXPECT_EQ(again.columns, table.columns);
  EXPECT_EQ(results_of(again), results_of(table));
  EXPECT_EQ(again.rows[1].note, "a note");
}

TEST(Import, AColumnOfNumbersIsNotExportedAsASecondHalf) {
  const oracle::Table table{"x", "Loot", "d6", {}, {{1, 3, {"Coin", "4", "in a sock"}}, {5, 6, {"Salt", "4", "bags"}}}};
  const auto again = read_tables(tables::write_markdown({table}), "x.md").tables;
  ASSERT_EQ(again.size(), 1);
  EXPECT_EQ(again[0].rows[0].cells, table.rows[0].cells);
}

TEST(Import, GivesAUsableTableOrAnInputErrorForAnyJumble) {
  const std::vector<std::string> pieces = {"\n", "\n",   "\n",  "\n\n",   "\n1", "\n2", "\n3", "|",  "|",   ",",  "\t",
                                           " ",  " ",    "1",   "2",      "00",  "-",   "+",   ". ", "d6",  "# ", "---",
                                           "\"", "Wolf", "min", "weight", "{",   "}",   "**",  "- ", "###", "<",  ":"};
  dice::Generator generator(3);
  int read = 0;
  for (int trial = 0; trial < 3000; ++trial) {
    std::string text;
    for (int i = generator.face(40); i > 0; --i) text += pieces[generator.below(pieces.size())];
    try {
      for (const oracle::Table& table : read_tables(text, trial % 2 == 0 ? "" : "x.csv").tables) {
        EXPECT_NO_THROW(dice::parse(table.dice)) << text;
        for (const oracle::Row& row : table.rows) EXPECT_TRUE(row.min <= row.max && !row.text().empty()) << text;
        ++read;
      }
    } catch (const InputError&) {
      continue;
    }
  }
  EXPECT_GT(read, 500);
}

}  // namespace
}  // namespace muster::formats
