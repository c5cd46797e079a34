#include <gmock/gmock.h>

#include "support/battles.h"

namespace muster::battle {
namespace {

using ::testing::HasSubstr;
using testing::Playing;

// Units A and B, of ten each unless their keys say otherwise.
Playing skirmish_of(const std::string& a, const std::string& b, int distance = 0, const std::string& more = "") {
  const auto unit = [](const std::string& name, const std::string& keys) {
    return "{name='" + name + "'" + (keys.find("count") == std::string::npos ? ", count=10" : "") +
           (keys.empty() ? "" : ", " + keys) + "}";
  };
  return Playing("kind='skirmish'\nfirst='A'\ndistance=" + std::to_string(distance) + "\nunit=[" + unit("A", a) + "," +
                 unit("B", b) + "]\n" + more);
}

int dice_in_next_roll(Playing& table) { return table.next_roll()["stage"]["dice"]; }

TEST(SkirmishAttack, RollsHitsThenSaves) {
  Playing table = skirmish_of("count=4", "armor='medium'");
  table.dice({"6 4 3 5"});
  EXPECT_EQ(table.prompt()["stage"]["text"], "3d6 to save on 4+ (medium armor)");
  EXPECT_EQ(table.dice({"4 3 1"}).unit("B")["strength"], 8);
}

TEST(SkirmishAttack, AGreatPoolScoresAsItsDiceWould) {
  Playing table = skirmish_of("count=900000", "count=1000000, armor='light'");
  const int lost = table.type({"go"}).unit("B")["casualties"];
  EXPECT_NEAR(lost, 300'000, 2'000) << "half hit, and a third of those are saved";
  EXPECT_NE(table.type({"skip", "set B strength 1000000", "go"}).unit("B")["casualties"], lost);
}

TEST(SkirmishAttack, MeleeModifiersAdd) {
  EXPECT_EQ(skirmish_of("weapon='spear', training='veteran'", "fortified=true", 1).modifiers(),
            "better trained +1, longer reach +1, charging +1, fortified -1");
}

TEST(SkirmishAttack, NoHitIsAutomaticUnlessOnesMiss) {
  const std::string sure = "count=1, weapon='spear', training='elite'";
  EXPECT_EQ(skirmish_of(sure, "", 1).dice({"1"}).prompt()["stage"]["counts"], "saves");
  EXPECT_EQ(skirmish_of(sure, "", 1, "[rules]\nnatural_one_misses=true").dice({"1"}).heading(), "Melee: B on A");
}

TEST(SkirmishAttack, PiercingAndShieldsMoveTheSave) {
  EXPECT_EQ(skirmish_of("piercing=2", "armor='heavy', shield=true").next_roll()["throws"][0]["save"], 5);
  EXPECT_EQ(
      skirmish_of("", "armor='heavy', shield=true", 0, "[rules]\nshield_bonus=1").next_roll()["throws"][0]["save"], 2);
}

TEST(SkirmishAttack, AttackerMayRollToInjureInstead) {
  Playing table = skirmish_of("count=2", "armor='heavy'", 0, "[rules]\nattacker_rolls_injuries=true");
  EXPECT_EQ(table.dice({"6 6"}).prompt()["stage"]["text"], "2d6 to injure on 5+ (heavy armor)");
  EXPECT_EQ(table.dice({"5 4"}).unit("B")["strength"], 9);
}

TEST(SkirmishAttack, RidersTakeTwoHitsAndTheOddOneCarries) {
  Playing table = skirmish_of("weapon='spear'", "type='cavalry'");
  EXPECT_EQ(table.dice({"hits 3", "saves 0"}).unit("B")["strength"], 9);
  EXPECT_EQ(dice_in_next_roll(table), 9);
  EXPECT_EQ(table.dice({"hits 0", "hits 1", "injuries 1"}).unit("B")["strength"], 8);
}

TEST(SkirmishOrder, GoesByReachMountTrainingAndFirst) {
  EXPECT_EQ(skirmish_of("training='elite'", "weapon='spear'").heading(), "Melee: B on A");
  EXPECT_EQ(skirmish_of("training='elite'", "type='cavalry'").heading(), "Melee: B on A");
  EXPECT_EQ(skirmish_of("type='cavalry', weapon='spear', training='elite'", "weapon='spear'").heading(),
            "Melee: B on A");
  EXPECT_EQ(skirmish_of("", "training='trained'").heading(), "Melee: B on A");
  EXPECT_EQ(skirmish_of("", "").heading(), "Melee: A on B");
  EXPECT_EQ(skirmish_of("type='pikemen', surprised=true", "").heading(), "Melee: B on A");
}

TEST(SkirmishOrder, SimultaneousBlowsCanEndInADraw) {
  Playing table = skirmish_of("", "", 0, "[rules]\nsimultaneous=true");
  table.dice({"hits 6", "saves 0"});
  EXPECT_EQ(dice_in_next_roll(table), 10);
  table.dice({"hits 5", "saves 0", "6", "6"});
  EXPECT_EQ(table.view()["finished"], true);
  EXPECT_EQ(table.view()["winner"], nullptr);
}

TEST(SkirmishCharge, CavalryDoublesItsDiceExceptOnRoughGround) {
  Playing open = skirmish_of("type='cavalry'", "", 3);
  EXPECT_EQ(dice_in_next_roll(open), 20);
  EXPECT_EQ(open.dice({"hits 0"}).modifiers(), "charging +1");
  Playing rough = skirmish_of("type='cavalry'", "orders='hold'", 2, "rough=true");
  EXPECT_EQ(dice_in_next_roll(rough), 10);
  EXPECT_EQ(rough.modifiers(), "charging +1");
}

TEST(SkirmishShooting, BowsThatHoldShootTwiceAndCrossbowsOnce) {
  Playing table = skirmish_of("type='archers', weapon='crossbow'", "type='archers', training='trained'", 2);
  EXPECT_EQ(table.heading(), "Shooting: B at A");
  EXPECT_EQ(table.dice({"hits 0"}).heading(), "Shooting: B at A");
  EXPECT_EQ(table.dice({"hits 0"}).heading(), "Shooting: A at B");
  EXPECT_EQ(table.dice({"hits 0"}).view()["round"], 2);
}

TEST(SkirmishShooting, ModifiersAddAndHopelessArchersAdvance) {
  Playing table = skirmish_of("type='archers', training='untrained'", "cover=true, orders='hold'", 3);
  EXPECT_EQ(table.modifiers(), "untrained -1, cover -1, extreme range -1");
  EXPECT_THAT(table.log(), HasSubstr("A: advance on B"));
  EXPECT_EQ(skirmish_of("type='archers', weapon='crossbow', training='untrained'", "", 2).modifiers(), "");
}

TEST(SkirmishShooting, MovingLosesCoverAndEngagedArchersUseSidearms) {
  Playing table = skirmish_of("type='archers', weapon='crossbow', sidearm='spear'", "cover=true", 2);
  EXPECT_EQ(table.modifiers(), "cover -1");
  EXPECT_EQ(table.dice({"hits 0"}).modifiers(), "");
  EXPECT_EQ(table.dice({"hits 0"}).modifiers(), "longer reach +1");
  EXPECT_EQ(table.dice({"hits 0", "hits 0"}).heading(), "Melee: A on B");
}

TEST(SkirmishShooting, HorseArchersKeepAwayUntilTheGroundRunsOut) {
  Playing table = skirmish_of("type='horse archers'", "", 1, "[rules]\nopen_ground_depth=2");
  EXPECT_EQ(table.dice({"hits 0", "hits 0"}).heading(), "Shooting: A at B");
  EXPECT_THAT(table.log(), HasSubstr("A gave ground"));
  EXPECT_EQ(table.dice({"hits 0"}).heading(), "Melee: A on B");
}

TEST(SkirmishShooting, HorseArchersRideInShootAndRideBack) {
  Playing table = skirmish_of("type='horse archers'", "orders='hold'", 3);
  EXPECT_EQ(table.modifiers(), "") << "no longer at extreme range";
  EXPECT_EQ(table.view()["field"]["gap"], 2);
  EXPECT_EQ(table.dice({"hits 0"}).view()["field"]["gap"], 3);
  Playing farther = skirmish_of("type='horse archers'", "orders='hold'", 4);
  EXPECT_EQ(farther.type({"harass B"}).modifiers(), "extreme range -1");
  EXPECT_EQ(skirmish_of("type='horse archers'", "type='archers'", 3).modifiers(), "extreme range -1")
      << "not into bows";
  EXPECT_THROW(skirmish_of("type='archers'", "", 3).type({"harass B"}), InputError);
}

TEST(SkirmishRulings, RaiseAndMergeWholeRiders) {
  Playing table = skirmish_of("type='cavalry'", "", 9);
  EXPECT_EQ(table.type({"set A strength 4", "raise A"}).unit("A")["strength"], 7);
  EXPECT_EQ(table.type({"add A 5 cavalry", "merge cavalry into A"}).unit("A")["strength"], 12);
  EXPECT_EQ(table.unit("A")["casualties"], 3);
}

TEST(SkirmishPikes, StrikeFirstAndThrowBackAFoeThatFails) {
  Playing table = skirmish_of("type='pikemen'", "type='cavalry'", 2);
  EXPECT_EQ(dice_in_next_roll(table), 20);
  EXPECT_EQ(table.modifiers(), "longer reach +1, pike line +2");
  table.dice({"hits 0", "3"});
  EXPECT_EQ(table.unit("B")["state"], "steady");
  EXPECT_EQ(table.view()["field"]["gap"], 1);
  EXPECT_EQ(table.dice({"hits 0", "2"}).heading(), "Melee: B on A");
  EXPECT_EQ(table.dice({"hits 0"}).modifiers(), "longer reach +1");
}

TEST(SkirmishPikes, OneDieServesBothTestsAtHalfStrength) {
  Playing table = skirmish_of("type='pikemen'", "", 1);
  EXPECT_EQ(table.modifiers(), "longer reach +1, pike line +1");
  EXPECT_EQ(table.dice({"hits 5", "saves 0", "3"}).unit("B")["state"], "withdrawn");
}

TEST(SkirmishPikes, AdvanceOnArchersAndFormNoLineWhenSurprised) {
  EXPECT_THAT(skirmish_of("type='pikemen'", "type='archers'", 2).dice({"hits 0"}).log(), HasSubstr("A: advance on B"));
  EXPECT_EQ(skirmish_of("type='pikemen', surprised=true", "", 1).heading(), "Melee: B on A");
}

TEST(SkirmishMorale, TestsOnceAtHalfStrength) {
  Playing table = skirmish_of("", "");
  EXPECT_EQ(table.dice({"hits 4", "saves 0"}).heading(), "Melee: B on A");
  EXPECT_EQ(table.dice({"hits 0", "hits 1", "saves 0"}).heading(), "Morale: B, for losses");
  EXPECT_EQ(table.dice({"2", "hits 0", "hits 1", "saves 0"}).heading(), "Melee: B on A");
}

TEST(SkirmishMorale, AShakenUnitFallsBackSurrendersOrHolds) {
  const auto shaken = [](const std::string& keys) {
    return std::move(skirmish_of("", keys).dice({"hits 5", "saves 0", "3"}));
  };
  EXPECT_EQ(shaken("").unit("B")["state"], "withdrawn");
  EXPECT_EQ(shaken("when_shaken='surrender'").unit("B")["state"], "surrendered");
  Playing holding = shaken("when_shaken='hold'");
  EXPECT_EQ(holding.heading(), "Morale: B, for being shaken");
  EXPECT_EQ(holding.dice({"6", "hits 0"}).heading(), "Morale: B, for being shaken");
  EXPECT_EQ(holding.dice({"1", "hits 0"}).heading(), "Melee: B on A");
}

TEST(SkirmishHeroes, BannerSteadiesAndADeedInjures) {
  Playing table = skirmish_of("hungry=true", "", 0, "hero=[{name='Orla', side='A', resources={hp=2}}]");
  EXPECT_EQ(table.type({"banner A", "test A"}).modifiers(), "banner +1, hungry -1");
  EXPECT_EQ(table.type({"2", "deed B", "5", "4"}).unit("B")["strength"], 6);
}

TEST(SkirmishRules, PlayersDefineTheirOwnTroops) {
  Playing table = skirmish_of(
      "type='ogres', count=2", "armor='plate', weapon='flail'", 0,
      "[rules]\nsaves={plate=2}\nweapons={club={reach=2}, flail={}}\ntypes={ogres={weapons=['club'], hits=4}}");
  EXPECT_EQ(table.next_roll()["throws"][0]["save"], 2);
  EXPECT_EQ(table.dice({"hits 0", "hits 3", "saves 0"}).unit("A")["strength"], 2);
}

}  // namespace
}  // namespace muster::battle
