#include "oracle/roller.h"

#include <gmock/gmock.h>

#include <map>
#include <set>

#include "base/text.h"
#include "formats/battle/scenario.h"
#include "formats/tables/built_in.h"
#include "formats/tables/import.h"
#include "oracle/generators.h"
#include "oracle/questions.h"

namespace muster::oracle {
namespace {

using ::testing::HasSubstr;

// The tables of one text, to be rolled with these faces and then at random.
class Written : public Tables {
 public:
  explicit Written(std::string_view text, std::string_view faces = "")
      : tables_(formats::read_tables(text, "").tables), cup_(dice::Generator(1), dice::parse_faces(faces)) {}

  const Table* find(std::string_view name, std::string_view /*near*/) override {
    const auto found = std::ranges::find(tables_, fold(name), [](const Table& table) { return fold(table.name); });
    return found == tables_.end() ? nullptr : &*found;
  }
  std::string roll(const DrawOptions& options = {}) { return roller.draw(tables_[0], options).text; }

 private:
  std::vector<Table> tables_;
  dice::Cup cup_;

 public:
  Roller roller{*this, cup_};
};

struct Seat {
  explicit Seat(std::string_view faces = "") : cup(dice::Generator(1), dice::parse_faces(faces)) {}
  formats::BuiltInTables tables;
  dice::Cup cup;
  Roller roller{tables, cup};
  Roller& rolls() { return roller; }
};

TEST(Roller, RollsTheDiceAndTablesInARow) {
  Written tables(
      "# A\n- 2d6+1 wolves, {d4} cubs, [[d4]] days, {b}, [[Oakford]], {lost}, a d6-sided 3D room\n# B\n- x\n- y",
      "1,3,4,2,3,2,5");
  EXPECT_EQ(tables.roll(), "8 (2d6+1) wolves, 2 cubs, 3 days, y, [[Oakford]], {lost}, a 5 (d6)-sided 3D room");
  EXPECT_THAT(tables.roller.warnings(), ::testing::ElementsAre(HasSubstr("\"lost\"")));
}

TEST(Roller, StopsAtTheEndsAndCrossesGaps) {
  EXPECT_EQ(Written("d6,x\n0,none\n1-5,a\n6,b", "3").roll({.modifier = -9}), "none");
  EXPECT_EQ(Written("d6,x\n0,none\n1-5,a\n6,b", "3").roll({.modifier = 9}), "b");
  EXPECT_EQ(Written("11-16,a\n21-66,b", "16").roll({.modifier = 1}), "b");
  EXPECT_EQ(Written("d2,A,B\n1,a,b\n2,c,d", "2").roll(), "A: c; B: d");
  EXPECT_EQ(Written("d2,A,B\n1,a,\n2,c,d", "1").roll({.column = 1}), "d");
}

TEST(Roller, NeverRollsABlankAndKeepsTheRowsInProportion) {
  Written tables("d8,x\n1,a\n2,\n4,b\n5-6,c\n5-6,d");
  std::map<std::string, int> tally;
  for (int i = 0; i < 2000; ++i) ++tally[tables.roll()];
  ASSERT_EQ(tally.size(), 4);
  for (const auto& [text, times] : tally) EXPECT_NEAR(times, 500, 80) << text;
}

TEST(Roller, CatchesLoopsButAllowsRollTwice) {
  EXPECT_THAT([] { Written("# A\n- {B}\n# B\n- {A}").roll(); },
              ::testing::ThrowsMessage<InputError>(HasSubstr("A → B → A")));
  EXPECT_EQ(Written("# A\n- x\n- y\n- {A} and {A}", "3,1,2").roll(), "x and y");
  std::string doubling;
  for (int i = 0; i < 40; ++i)
    doubling += "# T" + std::to_string(i) + "\n- {T" + std::to_string(i + 1) + "}{T" + std::to_string(i + 1) + "}\n";
  EXPECT_THAT([&] { Written(doubling).roll(); }, ::testing::ThrowsMessage<InputError>(HasSubstr("too many")));
}

TEST(Oracle, AnswersByTheRules) {
  const std::vector<std::string> answers = {"No, and…", "No", "No, but…", "Yes, but…", "Yes", "Yes, and…"};
  for (int face = 1; face <= 6; ++face) {
    const Answer answer = yes_or_no(Seat(std::to_string(face) + ",2").rolls(), "even");
    EXPECT_EQ(answer.text, answers[face - 1]);
    EXPECT_EQ(answer.yes, face > 3);
    EXPECT_EQ(answer.twist, "");
  }
  EXPECT_EQ(yes_or_no(Seat("2,5,6").rolls(), "likely").text, "Yes");
  EXPECT_EQ(yes_or_no(Seat("2,5,6").rolls(), "unlikely").text, "No");
  EXPECT_EQ(yes_or_no(Seat("5,1,6,1,100").rolls(), "even").twist, "The past: Abandon / Winter");
  EXPECT_EQ(chance_check(Seat("43").rolls(), 40).yes, false);
  EXPECT_EQ(chance_check(Seat("40").rolls(), 40).yes, true);
  EXPECT_EQ(reaction(Seat("3,4").rolls(), 0).text, "Neutral");
  EXPECT_EQ(reaction(Seat("6,6").rolls(), 3).text, "Helpful");
  EXPECT_THAT(scene_change(Seat("6,1,1,2").rolls(), {"The debt"}).twist, HasSubstr("The debt"));
}

TEST(BuiltInTables, NameOnlyTablesThatExist) {
  Seat seat;
  for (const std::string& name : formats::BuiltInTables::names()) {
    for (const std::string& text : results_of(seat.roller.table(name))) {
      for (const Slot& slot : find_slots(text)) {
        const bool choice = slot.inside.find('|') != std::string_view::npos;
        EXPECT_TRUE(choice || dice::is_notation(slot.inside) || seat.tables.find(slot.inside, "") != nullptr) << text;
      }
    }
  }
  EXPECT_EQ(seat.roller.table("Action").rows.size(), 100);
  EXPECT_EQ(seat.roller.table("Theme").rows.size(), 100);
}

TEST(Generators, SeldomRepeatThemselves) {
  Seat seat;
  std::set<std::string> seen;
  for (int i = 0; i < 50; ++i) {
    seen.insert({invent_person(seat.roller).name, invent_settlement(seat.roller).text, invent_feature(seat.roller).text,
                 invent_rumour(seat.roller)});
  }
  EXPECT_GE(seen.size(), 194);
  EXPECT_THROW(invent_name(seat.roller, "Martian"), InputError);
}

TEST(Generators, MakeForcesThatCanFight) {
  Seat seat;
  for (int i = 0; i < 100; ++i) {
    const Force force = invent_force(seat.roller, i % 2 == 0 ? std::optional(40) : std::nullopt);
    Json units = {{{"name", "Us"}, {"side", "Us"}, {"count", 10}}};
    int fighters = 0;
    for (const Troops& troops : force.units) {
      units.push_back({{"name", troops.name},
                       {"side", "Them"},
                       {"count", troops.count},
                       {"type", troops.type},
                       {"armor", troops.armor},
                       {"training", troops.training}});
      fighters += troops.count;
    }
    EXPECT_NO_THROW(formats::read_scenario(Json{{"kind", "skirmish"}, {"unit", units}})) << units;
    EXPECT_TRUE(i % 2 != 0 || fighters == 40);
  }
}

}  // namespace
}  // namespace muster::oracle
