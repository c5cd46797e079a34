#include <gmock/gmock.h>

#include "battle/stalemate.h"
#include "support/battles.h"

namespace muster::battle {
namespace {

using ::testing::HasSubstr;
using testing::Playing;

TEST(Field, UnitsWalkRoundWhatArrowsFlyOver) {
  const battle::Setup setup = testing::setup_of(
      "kind='mass'\ngrid={columns=3, rows=3}\nzone=[{name='Mere', hexes=['0201','0202'], impassable=true}]\n"
      "unit=[{name='A', sp=1, zone='0101'}, {name='B', sp=1, zone='0301'}]");
  EXPECT_EQ(setup.field->distance(setup.units[0].zone, setup.units[1].zone), 2);
  EXPECT_EQ(setup.field->walk(setup.units[0].zone, setup.units[1].zone), 6);
}

TEST(Field, AZoneCoversOnlyThoseWhoWereThereFirst) {
  Playing table(
      "kind='mass'\nfirst='A'\nzone=[{name='Road'}, {name='Town', cover=1}]\n"
      "unit=[{name='A', sp=9, zone='Road'}, {name='B', sp=9, zone='Town'}]\n[rules]\nmorale=false");
  EXPECT_EQ(table.heading(), "Attack: B on A, at SP 9");
  EXPECT_EQ(table.modifiers(), "");
  EXPECT_EQ(table.dice({"1", "1"}).modifiers(), "cover -1");
}

TEST(Field, FirstIsRolledForOnce) {
  Playing table("kind='mass'\nunit=[{name='A', sp=9}, {name='B', sp=9}]");
  EXPECT_EQ(table.dice({"4"}).heading(), "Attack: B on A, at SP 9");
}

TEST(Field, ReservesArriveAndMakeForTheirObjective) {
  Playing table(
      "kind='mass'\nfirst='A'\nzone=[{name='W'}, {name='X'}, {name='Town'}, {name='Z'}]\n"
      "unit=[{name='A', sp=9, zone='W'}, {name='B', sp=9, zone='X', orders='hold'},"
      "{name='Late', side='B', sp=9, zone='Z', arrives=2, objective='Town'}]\n[rules]\nmorale=false");
  EXPECT_EQ(table.unit("Late")["reserve"], true);
  EXPECT_EQ(table.type({"round", "round", "round"}).unit("Late")["zone"], "Town");
}

TEST(Field, AlliesWinTogetherAndAThirdSideFightsOn) {
  const std::string three = "kind='mass'\nfirst='A'\nunit=[{name='A', sp=9}, {name='B', sp=9}, {name='C', sp=9}]\n";
  EXPECT_EQ(Playing(three + "allies=['A', 'C']").type({"set B strength 0"}).view()["winners"], Json({"A", "C"}));
  EXPECT_EQ(Playing(three).type({"set B strength 0"}).view()["finished"], false);
}

TEST(Flank, AddsOneFromAnotherDirectionOnly) {
  Playing table(
      "kind='mass'\nfirst='A'\ngrid={columns=3, rows=3}\n[rules]\nmorale=false\n"
      "[[unit]]\nname='A'\nsp=2\nzone='0201'\n[[unit]]\nname='Behind'\nside='A'\nsp=2\nzone='0201'\n"
      "[[unit]]\nname='Beside'\nside='A'\nsp=2\nzone='0102'\n[[unit]]\nname='B'\nsp=2\nzone='0202'");
  EXPECT_EQ(table.dice({"1", "1"}).modifiers(), "");
  EXPECT_EQ(table.dice({"1", "1"}).modifiers(), "flank +1");
}

TEST(Flank, MeetsNoPikeLineAndIsNotAddedToACharge) {
  Playing table(
      "kind='skirmish'\nfirst='A'\nunit=[{name='A', count=9}, {name='Wing', side='A', count=9, flanking=true},"
      "{name='B', type='pikemen', count=9}]");
  EXPECT_EQ(table.heading(), "Pike line: B against A");
  EXPECT_EQ(table.dice({"hits 0", "1", "hits 0"}).modifiers(), "charging +1");
  EXPECT_EQ(table.dice({"hits 0", "hits 0", "hits 0"}).modifiers(), "flank +1");
}

const std::string gorge =
    "kind='skirmish'\nfirst='A'\nzone=[{name='X'}, {name='Y'}, {name='Z'}]\n"
    "unit=[{name='A', type='cavalry', count=9, zone='X'}, {name='B', type='pikemen', count=9, zone='Z', hidden=true}]";

TEST(Ambush, AFoeThatWalksIntoHiddenPikesMeetsTheirLine) {
  Playing table(gorge);
  EXPECT_THROW(table.type({"advance B"}), InputError);
  EXPECT_EQ(table.heading(), "Lookout: A, for an ambush");
  EXPECT_EQ(table.dice({"4"}).heading(), "Pike line: B against A");
  EXPECT_EQ(table.unit("A")["surprised"], true);
  EXPECT_EQ(table.dice({"hits 0", "1"}).modifiers(), "") << "it did not charge what it could not see";
}

TEST(Ambush, AFiveSpotsIt) {
  Playing table(gorge);
  table.dice({"5"});
  EXPECT_EQ(table.unit("B")["hidden"], false);
  EXPECT_EQ(table.unit("A")["surprised"], false);
}

TEST(Ambush, ItsTargetDoesNotFireBackInAMassBattle) {
  Playing table("kind='mass'\nfirst='A'\nunit=[{name='A', sp=9, hidden=true}, {name='B', sp=9}]");
  EXPECT_EQ(table.dice({"1", "1"}).heading(), "Morale: B, for losses");
}

TEST(Stalemate, UnitsThatCannotHurtEachOtherDrawAtOnce) {
  const Playing table(
      "kind='skirmish'\nfirst='A'\ndistance=0\nunit=[{name='A', count=9}, {name='B', "
      "count=9}]\n[rules]\nsaves={none=1}");
  EXPECT_THAT(table.log(), HasSubstr("Nothing could change"));
  EXPECT_EQ(table.view()["round"], 0);
}

TEST(Stalemate, IsSeenAtOnceAmongHundredsOfUnits) {
  std::string toml = "kind='mass'\nfirst='0'\n";
  for (int unit = 0; unit < 500; ++unit) {
    toml += "[[unit]]\nsp=5\norders='hold'\nname=" + std::to_string(unit) + "\nside=" + std::to_string(unit % 2) + "\n";
  }
  const battle::Setup setup = testing::setup_of(toml);
  EXPECT_TRUE(is_stalemate(Battle(setup)));
}

TEST(Stalemate, IsNotCalledWhileThePlayerCouldAttack) {
  Playing table("kind='mass'\nfirst='A'\nunit=[{name='A', sp=5, orders='hold'}, {name='B', sp=5, orders='hold'}]");
  EXPECT_EQ(table.type({"round", "round"}).view()["finished"], false);
  EXPECT_EQ(table.type({"finish"}).view()["finished"], true);
}

}  // namespace
}  // namespace muster::battle
