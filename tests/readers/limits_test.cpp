// The limits of docs/limits.md that are cheap to reach. bench/limits.mjs tries the dear ones.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <functional>

#include "base/text.h"
#include "support/program.h"

namespace muster::testing {
namespace {

// The pattern so many times, with each # as its number from 1.
std::string repeated(std::string_view pattern, int times) {
  const std::vector<std::string_view> pieces = split(pattern, '#');
  std::string text;
  for (int number = 1; number <= times; ++number) text += fmt::format("{}", fmt::join(pieces, std::to_string(number)));
  return text;
}

class Limits : public ::testing::Test {
 protected:
  using Sized = std::function<std::string(int)>;

  // The command takes the file of `most` on its standard input, and refuses that of one more, naming the limit.
  void file_holds(const std::string& command, int most, const Sized& file, std::string_view named = "") {
    const std::string before = sandbox.read("c.muster");
    const ProgramRun over = sandbox.run(split_words(command), file(most + 1));
    EXPECT_EQ(over.status, 2) << command << " past " << most;
    EXPECT_THAT(over.err, ::testing::HasSubstr(named.empty() ? with_commas(most) : std::string(named)));
    EXPECT_TRUE(sandbox.read("c.muster") == before) << command << " past " << most;
    const ProgramRun under = sandbox.run(split_words(command), file(most));
    EXPECT_EQ(under.status, 0) << command << " at " << most << ": " << under.err;
  }
  // The same for lines of a batch.
  void lines_hold(int most, const Sized& lines, std::string_view named = "") {
    std::filesystem::remove(sandbox.path("c.muster"));
    sandbox.json({"new", "c.muster", "--company", "Wolves"});
    file_holds("-c c.muster batch", most, lines, named);
  }

  static Sized numbered(std::string before, std::string after = "") {
    return [=](int number) { return before + std::to_string(number) + after; };
  }
  static Sized many(std::string before, std::string pattern, std::string after = "") {
    return [=](int times) { return before + repeated(pattern, times) + after; };
  }

  Sandbox sandbox;
};

TEST_F(Limits, OfDice) {
  lines_hold(100'000, numbered("roll ", "d2"));
  lines_hold(1'000'000, numbered("roll d"));
  lines_hold(2'000, [](int size) { return "roll 'd6" + std::string(size - 4, ' ') + "+1'"; });
  lines_hold(50, [](int depth) { return "roll " + std::string(depth, '(') + "d6" + std::string(depth, ')'); });
  lines_hold(0, [](int more) { return fmt::format("roll 9000000000000000+{}", more); }, "9,000,000,000,000,000");
  lines_hold(10, [](int sides) { return fmt::format("roll 99999d{0}r<{0}", sides); }, "1,000,000");
}

TEST_F(Limits, OfTables) {
  file_holds("table -", 100, [](int columns) { return repeated("#" + repeated(",x", columns) + "\n", 2); });
  file_holds("table -", 1'000'000, numbered("1,a\n2-", ",b"));
  file_holds("table -", 64, [](int depth) {
    return R"({"formula": "d1", "results": [{"text": "a"}], "x":)" + repeated("[", depth - 1) +
           repeated("]", depth - 1) + "}";
  });
  lines_hold(2'000, [](int size) { return "ask " + std::string(size - 1, 'a') + "?"; });
}

TEST_F(Limits, OfScenarios) {
  const std::string check = "battle check -";
  const std::string mass = "kind = 'mass'\n";
  const std::string armies = "[[unit]]\nname = 'A'\nsp = 1\n[[unit]]\nname = 'B'\nsp = 1\n";
  file_holds(check, 1'000, [&](int units) {
    return mass + armies + repeated("[[unit]]\nname = 'U#'\nside = 'A'\nsp = 1\n", units - 2);
  });
  file_holds(check, 1'000'000, numbered(mass + armies + "[[unit]]\nname = 'C'\nsp = "));
  file_holds(check, 50, many(mass, "[[unit]]\nname = 'U#'\nsp = 1\n"));
  file_holds(check, 100, many(mass + armies, "[[commander]]\nname = 'C#'\nside = 'A'\nleadership = 1\n"));
  file_holds(check, 100, many(mass + armies, "[[hero]]\nname = 'H#'\nside = 'A'\n"));
  file_holds(check, 2'000, many(mass + armies, "[[zone]]\nname = 'Z#'\n"));
  file_holds(check, 99, numbered(mass + armies + "[grid]\nrows = 2\ncolumns = "));
  file_holds(check, 100, numbered(mass + "distance = ", "\n" + armies));
  file_holds(check, 200, many(mass + armies + "[[unit]]\nsp = 1\nname = '", "é", "'"));
  file_holds(check, 20'000, many(mass + "notes = '", ".", "'\n" + armies));
  lines_hold(500, [](int size) { return "battle check '5 pikemen' '5" + std::string(size - 7, ' ') + "riders'"; });
  file_holds("play duel", 100'000, [](int size) { return "note " + std::string(size - 5, 'a'); });
}

TEST_F(Limits, AKeyCannotExhaustTheStackOrTheMemory) {
  for (const std::string& toml :
       {repeated("a.", 19'999) + "a = 1", "[" + repeated("a.", 100'000) + "a]", repeated("a", 1'000) + " = [1, 2]"}) {
    const ProgramRun run = sandbox.run({"battle", "check", "-"}, toml);
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.err, ::testing::ContainsRegex("nested too deeply|full stops"));
  }
}

TEST_F(Limits, OfCampaigns) {
  lines_hold(200, many("person add ", "a"));
  lines_hold(1'000'000, numbered("recruit Pikes --count "));
  lines_hold(0, numbered("stores set salt 100000000000"), "1,000,000,000,000");
  lines_hold(100'000, many("note ", "a"));
  lines_hold(200'000, [](int size) { return "note" + std::string(size - 5, ' ') + "a"; });
  file_holds("-c c.muster roster import -", 100,
             [](int items) { return "name,resources\nOda,first" + repeated(";r#", items - 1); });
  const std::string calendar = "-c c.muster calendar set -";
  const std::string one_month = "months = [{ name = 'A', days = 9 }]\n";
  file_holds(calendar, 100, many("months = [", "{ name = 'M#', days = 1 },", "]"));
  file_holds(calendar, 1'000, numbered("months = [{ name = 'A', days = ", " }]"));
  file_holds(calendar, 100, many(one_month + "weekdays = [", "'W#',", "]"));
  file_holds(calendar, 1'000, many(one_month + "festivals = [", "{ name = 'F#', month = 'A' },", "]"));
  file_holds(calendar, 200, many(one_month + "era = '", "a", "'"));
}

TEST_F(Limits, OfTheMap) {
  file_holds("map draw -", 99'999, numbered("", ".01 forest"));
  file_holds("route - 0101 0101", 10'000, numbered("01.01-01.", " road"));
  lines_hold(200, many("", "force add F# --at 2020 --count 5\n"));
  lines_hold(50, many("march plan 1012", " --via 1011"));
  lines_hold(1'000, [](int hexes) { return fmt::format("march plan 10.{}", 10 + hexes); });
}

TEST_F(Limits, ARefusalQuotesOnlyTheStartOfWhatIsHuge) {
  const ProgramRun run = sandbox.run({"battle", "check", "-"}, "kind = '" + repeated("é", 50'000) + "'");
  EXPECT_THAT(run.err, ::testing::HasSubstr("é…"));
  EXPECT_LT(run.err.size(), 3'000);
}

}  // namespace
}  // namespace muster::testing
