#include "formats/battle/scenario.h"
#include "formats/battle/house_rules.h"

#include <gmock/gmock.h>

#include "formats/battle/ruleset.h"
#include "support/battles.h"
#include "support/program.h"

namespace muster::formats {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using testing::setup_of;

const std::string opening = "kind = 'skirmish'\n[[unit]]\nname = 'A'\ncount = 5\n[[unit]]\n";

std::string fault_in(const std::string& toml) {
  try {
    setup_of(toml);
  } catch (const InputError& error) {
    return error.describe();
  }
  return "no fault";
}

TEST(Scenario, FaultsHaveALineACauseAndAMend) {
  EXPECT_THAT(fault_in(opening + "name='B'\ncuont=3"), AllOf(HasSubstr("test:7"), HasSubstr("\"count\"?")));
  EXPECT_THAT(fault_in(opening + "name='B'\ncount=0"), AllOf(HasSubstr("test:7"), HasSubstr("from 1 to 1,000,000")));
  EXPECT_THAT(fault_in(opening + "name='a'\nside='B'\ncount=3"), AllOf(HasSubstr("test:6"), HasSubstr("used twice")));
  EXPECT_THAT(fault_in(opening + "name='B'\ncount=3\ntype='archers'\narmor='heavy'"),
              AllOf(HasSubstr("test:9"), HasSubstr("none, light, medium")));
  EXPECT_THAT(fault_in(opening + "name='B'\ncount=3\nweapon='bow'"), HasSubstr("type = \"archers\""));
  EXPECT_THAT(fault_in(opening + "name='B'\ncount=3\n[rules]\nmorael=false"),
              AllOf(HasSubstr("test:9"), HasSubstr("\"morale\"?")));
  EXPECT_THAT(fault_in(opening + "name=B"), HasSubstr("test:6:"));
  EXPECT_THAT(fault_in(opening + "name='B'\nside='A'\ncount=3"), HasSubstr("nobody to fight"));
}

TEST(Scenario, WordsMatchHoweverTheyAreTyped) {
  const battle::Setup setup =
      setup_of(opening + "Name='B'\r\nCOUNT=3\rType='Horse-Archers'\r\nArmour='Unarmoured'\r\nwhen-shaken='Fall Back'");
  EXPECT_EQ(setup.units[1].type.name, "horse archers");
  EXPECT_EQ(setup.units[1].armor.name, "none");
  EXPECT_EQ(setup_of(opening + "name='B'\ncount=3\ntype='pikemen'\nweapon='pike'").units[1].weapon.reach, 3);
  EXPECT_EQ(setup_of(opening + "name='B'\ncount=3\n[rules]\nsaves={Unarmored=4}").units[1].armor.save, 4);
}

TEST(Scenario, LimitsHoldFromBothSides) {
  const auto with_units = [](int units) {
    Json scenario = {{"kind", "skirmish"}};
    for (int i = 0; i < units; ++i)
      scenario["unit"].push_back({{"name", std::to_string(i)}, {"side", i % 2}, {"count", 1'000'000}});
    return scenario;
  };
  EXPECT_EQ(read_scenario(with_units(1000)).units.size(), 1000);
  EXPECT_THROW(read_scenario(with_units(1001)), InputError);
  EXPECT_THAT(fault_in(opening + "name='B'\ncount=1000001"), HasSubstr("1,000,000"));
}

TEST(Scenario, WarnsOfKeysThatDoNothingHere) {
  std::vector<std::string> warnings;
  read_scenario(read_toml(opening + "name='B'\ncount=3\nstance='balanced'", "test"), &warnings);
  EXPECT_THAT(warnings, ::testing::ElementsAre("test:8: stance has no effect in a skirmish"));
}

TEST(Scenario, SurvivesBeingWrittenOut) {
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    Json scenario = testing::random_scenario(seed, false);
    scenario["title"] = "\"Vălenii\"\n\\ 'x'";
    if (scenario["rules"].empty()) scenario.erase("rules");
    EXPECT_EQ(read_toml(write_toml(scenario), "test").root, scenario);
  }
}

TEST(Rules, AScenarioOverridesAFileWhichOverridesTheDefaults) {
  const testing::Sandbox box;
  box.write("house.toml", "morale_target = 10\nmorale_trigger = 5\n");
  const std::string report =
      box.run({"fight", "blackridge", "--rules", "house.toml", "--dice", "5,3,4", "--rounds", "1"}).out;
  EXPECT_THAT(report, HasSubstr("needing 10+"));
  box.write("all.toml", box.run({"rules"}).out);
  EXPECT_EQ(box.json({"rules", "--rules", "all.toml"}), box.json({"rules"}));
  box.write("bad.toml", "\nmorale_target = 'high'\n");
  EXPECT_THAT(box.run({"fight", "blackridge", "--rules", "bad.toml"}).err, HasSubstr("bad.toml:2"));
}

TEST(Rules, EverySwitchAndNumberIsExplained) {
  const Json rules = describe_house_rules(complete_rules({}));
  EXPECT_GT(rules.size(), 80);
  for (const Json& rule : rules) EXPECT_NE(rule["help"], "") << rule["key"];
}

TEST(Rules, ACombatTableCanBePastedFromAnywhere) {
  const auto table_of = [](const std::string& pasted) {
    return read_ruleset(complete_rules(document_of({{"combat_table", pasted}}))).mass.table;
  };
  for (const char* pasted :
       {"My table\r\nSP\t1\t2\t3\t4\t5\t6\r\n1-2\t\t\t\t1\t1\t2\r\n\r\n3\tNE\t1\t1\t2\t2\t3\r\n",
        "| SP | 1 | 2 | 3 | 4 | 5 | 6 |\n|--|--|\n| 1–2 | – | – | – | **1** | 1 | 2 |\n| 3 | 0 | 1 | 1 | 2 | 2 | 3 |",
        ";1;2;3;4;5;6\n\"1-2\";0;0;0;1;1;2\n3;0;1;1;2;2;3;;", "1-2  0 0.0 0 1 1 2\r3 ne 1 1 2 2 3"}) {
    const battle::CombatTable table = table_of(pasted);
    ASSERT_EQ(table.rows.size(), 2) << pasted;
    EXPECT_EQ(table.loss(2, 2), 0);
    EXPECT_EQ(table.loss(5, 5), 5);
  }
  EXPECT_EQ(table_of("1 1 2 3 4 5 6\n2 1 2 3 4 5 6").rows.size(), 2);
  EXPECT_THROW(table_of("1 0 0 0 1 1 2\n3 0 1 1 2 2 3"), InputError);
}

}  // namespace
}  // namespace muster::formats
