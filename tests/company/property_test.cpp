// Random play, from fixed seeds.
#include <fmt/format.h>

#include <set>

#include "base/error.h"
#include "company/table.h"
#include "dice/generator.h"

namespace muster::testing {
namespace {

class RandomPlay : public CompanyTest, public ::testing::WithParamInterface<int> {
 protected:
  int up_to(int most) { return dice_.face(most); }

  // Any such line neither makes nor loses a person, a ration or a coin.
  std::string reshuffle() {
    const std::string unit = fmt::format("U{}", up_to(4));
    const std::string party = up_to(3) == 1 ? "Wolves" : fmt::format("P{}", up_to(2));
    switch (up_to(8)) {
      case 1: return fmt::format("split {} U{} --count {}", unit, up_to(4), up_to(6));
      case 2: return fmt::format("merge {} U{}", unit, up_to(4));
      case 3: return fmt::format("promote N{} --from {} --leads {}", up_to(50), unit, unit);
      case 4: return fmt::format("wound {} --count {}", unit, up_to(4));
      case 5: return fmt::format("party detach {} --unit {}", party, unit);
      case 6: return fmt::format("party detach {} --unit {}={}", party, unit, up_to(5));
      case 7: return fmt::format("party send {} --unit {}={} --store coin=3", party, unit, up_to(3));
      default: return fmt::format("train {}", unit);
    }
  }

  std::string any_line() {
    switch (up_to(12)) {
      case 1: return fmt::format("recruit U{} --count {}", up_to(4), up_to(30));
      case 2: return fmt::format("bury U{}", up_to(4));
      case 3: return fmt::format("advance {} --push-on", up_to(12));
      case 4: return fmt::format("party rejoin P{} --push-on", up_to(2));
      case 5: return fmt::format("rations {}", up_to(2) == 1 ? "half" : "full");
      case 6: return fmt::format("deal add Ford --give \"{} coin\" --every {}", up_to(90), up_to(9));
      case 7: return fmt::format("note Day of word{}", up_to(3));
      case 8: return fmt::format("buy rations {}", up_to(300));
      default: return reshuffle();
    }
  }

  // A refusal must leave no trace.
  bool attempt(const std::string& line) {
    try {
      run(line);
      return true;
    } catch (const InputError&) {
      return false;
    }
  }

  void begin() {
    run_all({"recruit U1 --count 40", "recruit U2 --count 21", "stores add rations 90000", "stores add coin 9000"});
  }

 private:
  dice::Generator dice_{static_cast<std::uint64_t>(GetParam())};
};

TEST_P(RandomPlay, ReshufflingConservesPeopleAndEachDayIsFedOnce) {
  begin();
  in_one_batch([&] {
    int done = 0;
    for (int step = 0; step < 70; ++step) done += attempt(reshuffle()) ? 1 : 0;
    EXPECT_GT(done, 10);
    EXPECT_EQ(status()["stores"], Json({{"rations", 90000}, {"coin", 9000}}));
    const Json parties = status()["parties"];
    for (const Json& party : parties)
      run(fmt::format("advance {} --no-events --party {}", up_to(25), party.value("name", "")));
    attempt("party rejoin P1 --no-events");
    attempt("party rejoin P2 --no-events");
    const Json whole = status();
    EXPECT_EQ(whole["parties"].size(), 1);
    EXPECT_EQ(whole["headcount"], 61);
    EXPECT_EQ(whole["stores"]["rations"], 90000 - (61 * whole["day"].get<int>()));
    EXPECT_EQ(run("check")["ok"], true);
  });
}

TEST_P(RandomPlay, UndoAndRedoRestoreTheExactStateAndAnExportIsIdentical) {
  begin();
  in_one_batch([&] {
    std::vector<Json> states = {records()};
    for (int step = 0; step < 40; ++step) {
      const std::string line = any_line();
      const bool done = attempt(line);
      const Json now = records();
      ASSERT_TRUE(done || now == states.back()) << line;
      if (now != states.back()) states.push_back(now);
    }
    EXPECT_EQ(run("check")["ok"], true);
    const Json found = run("search word");
    for (std::size_t i = states.size() - 1; i > 0; --i) {
      run("undo");
      ASSERT_EQ(records(), states[i - 1]);
    }
    EXPECT_EQ(run("search word")["results"].size(), 0);
    for (std::size_t i = 1; i < states.size(); ++i) {
      run("redo");
      ASSERT_EQ(records(), states[i]);
    }
    EXPECT_EQ(run("search word"), found);
    run("undo");
  });
  const std::string json = output("export json");
  const Json state = records();
  context.campaign = sandbox.path("copy.muster");
  run("import json " + sandbox.write("c.json", json));
  EXPECT_EQ(output("export json"), json);
  EXPECT_EQ(records(), state);
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomPlay, ::testing::Range(1, 5));

}  // namespace
}  // namespace muster::testing
