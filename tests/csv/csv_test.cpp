#include "formats/csv.h"

#include <gmock/gmock.h>

#include "base/error.h"

namespace muster::formats {
namespace {

using Cells = std::vector<std::vector<std::string>>;

Cells cells_in(std::string_view text) {
  Cells cells;
  for (const CsvRow& row : read_csv(text)) cells.push_back(row.cells);
  return cells;
}

TEST(Csv, FindsTheSeparator) {
  const Cells expected = {{"1", "salt, dried"}, {"2", "rope, tarred"}};
  for (const char* text : {"1,\"salt, dried\"\n2,\"rope, tarred\"", "1;salt, dried\r\n;\r\n2;rope, tarred\r\n",
                           "1\tsalt, dried\r2\trope, tarred", "1 | salt, dried\n\n2 | rope, tarred\n",
                           "sep=;\n1;salt, dried\n2;rope, tarred"}) {
    EXPECT_EQ(cells_in(text), expected) << text;
  }
  EXPECT_EQ(find_separator("1,cold; wet\n2,warm; dry"), ',');
}

TEST(Csv, DropsOnlyTheEmptyCellsAtTheEndOfAWideRow) {
  EXPECT_EQ(read_csv("a" + std::string(16'000, ','))[0].cells.size(), 100);
  EXPECT_EQ(read_csv("a" + std::string(999, ',') + "b")[0].cells.at(999), "b");
  EXPECT_THROW(read_csv("a" + std::string(1000, ',') + "b"), InputError);
}

TEST(Csv, KeepsLineNumbers) {
  const auto rows = read_csv("Title\r\n\r\n1,\"two\r\nlines\"\r\n2,b");
  ASSERT_EQ(rows.size(), 3);
  EXPECT_EQ(rows[1].line, 3);
  EXPECT_EQ(rows[2].line, 5);
}

TEST(Csv, ReadsStrayQuotesButRefusesAnUnclosedOne) {
  EXPECT_EQ(cells_in("1,6\" nails\n2,\"Halt!\" he cries\n3,\"c\""),
            (Cells{{"1", "6\" nails"}, {"2", "\"Halt!\" he cries"}, {"3", "c"}}));
  try {
    read_csv("1,a\n2,\"open\n3,c\n");
    FAIL();
  } catch (const InputError& error) {
    EXPECT_EQ(error.place().line, 2);
  }
}

TEST(Csv, WritesFormulasAsTextAndReadsThemBack) {
  EXPECT_EQ(write_csv({{"-3", "-d6", "-3", "=1+1", "@x", "+3"}}, 2), "-3,'-d6,'-3,'=1+1,'@x,'+3\r\n");
  const Cells cells = {{"=A1", "'=A1", "'tis", " padded "}, {"a;b", "say \"no\"", "two\nlines", ""}};
  EXPECT_EQ(cells_in(write_csv(cells)), cells);
}

}  // namespace
}  // namespace muster::formats
