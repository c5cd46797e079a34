#include "base/text.h"

#include <gmock/gmock.h>

namespace muster {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

TEST(Text, FoldsCaseAndAccents) {
  EXPECT_EQ(fold("VĂLENII"), "valenii");
  EXPECT_EQ(fold("ş"), fold("ș"));
}

TEST(Text, CapitalisesInAnyAlphabet) {
  EXPECT_EQ(capitalised("écuyers of the king"), "Écuyers of the king");
  EXPECT_EQ(capitalised("12 pikes"), "12 pikes");
  EXPECT_EQ(capitalised(""), "");
}

TEST(Text, TakesOnlyUtf8) {
  EXPECT_EQ(utf8_text("\xEF\xBB\xBFkind"), "kind");
  EXPECT_THROW(utf8_text("\xFF\xFEk"), InputError);
}

TEST(Text, SplitsTypedWords) {
  EXPECT_THAT(split_words(R"(note "a \"b\"" Dust's 'c d' "")"), ElementsAre("note", "a \"b\"", "Dust's", "c d", ""));
  EXPECT_THROW(split_words("note \"open"), InputError);
}

TEST(Text, ParsesOnlyWholeNumbers) {
  EXPECT_EQ(parse_integer(" +12 "), 12);
  EXPECT_EQ(parse_integer("12a"), std::nullopt);
  EXPECT_EQ(parse_number("nan"), std::nullopt);
}

TEST(Text, CountsWithCommas) {
  EXPECT_EQ(counted(1200, "rider"), "1,200 riders");
  EXPECT_EQ(with_commas(-1200), "-1,200");
}

TEST(Text, SuggestsTheNearestWord) {
  EXPECT_THAT(unknown_word("weapon", "Sord", {"axe", "sword"}).mend(), HasSubstr("\"sword\""));
}

}  // namespace
}  // namespace muster
