#include "dice/roll.h"

#include <gmock/gmock.h>

#include "base/error.h"
#include "support/program.h"

namespace muster::dice {
namespace {

using ::testing::HasSubstr;

std::int64_t total_with(std::string_view text, std::string_view faces = "") {
  Cup cup(Generator(1), parse_faces(faces));
  const std::int64_t total = roll(parse(text), cup).total;
  EXPECT_TRUE(cup.unused().empty()) << text;
  EXPECT_EQ(cup.generator().draws(), 0) << text;
  return total;
}

std::string refusal_of(const std::string& text, std::string_view faces = "") {
  try {
    Cup cup(Generator(1), parse_faces(faces));
    roll(parse(text), cup);
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

TEST(Roll, ReadsEveryKindOfDie) {
  EXPECT_EQ(total_with(" 2 D 6 + 1 ", "3,5"), 9);
  EXPECT_EQ(total_with("d%", "00"), 100);
  EXPECT_EQ(total_with("2d66", "3 5 61"), 96);
  EXPECT_EQ(total_with("4dF", "+,-,0,-1"), -1);
  EXPECT_EQ(total_with("0d6"), 0);
}

TEST(Roll, DoesArithmeticAndRoundsDown) {
  EXPECT_EQ(total_with("2+3*4-(1+1)*2"), 10);
  EXPECT_EQ(total_with("10-2-3"), 5);
  EXPECT_EQ(total_with("2d6 × 10 − 1", "1,2"), 29);
  EXPECT_EQ(total_with("d6x10", "4"), 40);
  EXPECT_EQ(total_with("7/2"), 3);
  EXPECT_EQ(total_with("-7/2"), -4);
  EXPECT_EQ(total_with("3*-d6", "2"), -6);
}

TEST(Roll, AppliesEachModifier) {
  EXPECT_EQ(total_with("4d6kh3", "1,5,3,6"), 14);
  EXPECT_EQ(total_with("4d6KL", "2,5,3,6"), 2);
  EXPECT_EQ(total_with("4d6dh1dl1", "1,5,3,6"), 8);
  EXPECT_EQ(total_with("5d6dl1kh3", "1,2,3,4,5"), 9);
  EXPECT_EQ(total_with("2d6!", "6,2,6,1"), 15);
  EXPECT_EQ(total_with("2d6r1r2", "1,4,2,1,5"), 9);
  EXPECT_EQ(total_with("2d6ro<=2", "1,4,2"), 6);
  EXPECT_EQ(total_with("3d6min2max5", "1,3,6"), 10);
  EXPECT_EQ(total_with("4d6>=5+1", "5,6,4,1"), 3);
  EXPECT_EQ(total_with("3d6<3", "2,3,1"), 2);
}

TEST(Roll, AppliesModifiersInOneOrderHoweverTyped) {
  std::vector<std::string> modifiers = {"!", ">=4", "kh3", "min2", "r3"};
  do {
    std::string text = "3d6";
    for (const std::string& modifier : modifiers) text += modifier;
    // The 6 adds a 4; the 3 becomes a 6, too late to explode; 6, 6 and 4 are kept.
    EXPECT_EQ(total_with(text, "1,6,3,4,6"), 3) << text;
  } while (std::ranges::next_permutation(modifiers).found);
}

TEST(Roll, RefusesWhatItCannotRead) {
  for (const char* text :
       {"",      "d",    "2d",    "2d6+", "2d6 3",    "2d6 d8",   "1 0d6",  "2d6 fire", "(2d6", "2d6)", "()",
        "1.5d6", "4d6r", "d6min", "d6>=", "(2d6)kh1", "2d6+1>=7", "(d4)d6", "2(d6)",    "d-6",  "3kh1", "d6!5"}) {
    EXPECT_NE(refusal_of(text), "accepted") << text;
    EXPECT_FALSE(is_notation(text)) << text;
  }
  EXPECT_EQ(refusal_of("2d6 fire"), "cannot read \"fire\" in \"2d6 fire\"");
  for (const char* text : {"4d6kh3kl1", "4d6dl1dl1", "d6!!", "d6r1ro2", "d6>2<5", "d6min2min3"}) {
    EXPECT_THAT(refusal_of(text), HasSubstr("a second"));
  }
}

TEST(Roll, RefusesRollsThatCannotEnd) {
  for (const char* text : {"d1!", "d6r<=6", "d6min6!", "d6min9!", "d2r1r2", "d6max3r<4", "d66r>10", "dFr<2", "d1r1"}) {
    EXPECT_THAT(refusal_of(text), HasSubstr("never end")) << text;
  }
  EXPECT_EQ(total_with("d6ro<=6", "1,2"), 2);
}

TEST(Roll, RefusesWhatIsPastALimit) {
  EXPECT_EQ(refusal_of("100000d6"), "accepted");
  EXPECT_THAT(refusal_of("50000d6+50001d6"), HasSubstr("100,000 dice"));
  EXPECT_THAT(refusal_of("d0"), HasSubstr("sides"));
  EXPECT_THAT(refusal_of("d1000001"), HasSubstr("sides"));
  EXPECT_THAT(refusal_of("99999999999999999999d6"), HasSubstr("too large"));
  EXPECT_THAT(refusal_of("d1000000*d1000000*d1000000"), HasSubstr("could pass"));
  EXPECT_THAT(refusal_of("1000d10000r>1"), HasSubstr("rerolls"));
  EXPECT_THAT(refusal_of(std::string(51, '(') + "1" + std::string(51, ')')), HasSubstr("deep"));
  EXPECT_THAT(refusal_of("d6/(1-1)"), HasSubstr("zero"));
  EXPECT_THAT(refusal_of("d6min5max2"), HasSubstr("above the max"));
  EXPECT_EQ(refusal_of("d6", "7"), "a d6 cannot show 7");
  EXPECT_EQ(refusal_of("d66", "17"), "a d66 cannot show 17");
}

TEST(Roll, WarnsOfModifiersThatCanDoNothing) {
  for (const char* text : {"d6r7", "2d6>=7", "2d6kh3", "2d6dl2", "d6max5!", "d6min1", "d6min3r1"}) {
    EXPECT_EQ(parse(text).warnings.size(), 1) << text;
  }
  EXPECT_TRUE(parse("4d6min2!r3kh3>=5").warnings.empty());
}

TEST(RollCommand, ShowsEveryDieAndWhatBecameOfIt) {
  const testing::Sandbox sandbox;
  EXPECT_EQ(sandbox.run({"roll", "3d6!r1kh3", "-", "1", "--dice", "6,1,2,4,5"}).out,
            "3d6!r1kh3 - 1 = 14\n  3d6!r1kh3: 6! 1→5 (2) 4\n  ! exploded, → rerolled, ( ) dropped\n");
  EXPECT_EQ(sandbox.json({"roll", "-d6", "--dice", "3"})["total"], -3);
  EXPECT_EQ(sandbox.json({"roll", "20d20", "--seed", "4"}), sandbox.json({"roll", "20d20", "--seed", "4"}));
  EXPECT_THAT(sandbox.run({"roll", "d6", "--dice", "3,5"}).err, HasSubstr("did not need these dice: 5"));
  EXPECT_EQ(sandbox.run({"roll", "d1!"}).status, 2);
}

}  // namespace
}  // namespace muster::dice
