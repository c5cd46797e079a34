#include <gmock/gmock.h>

#include "app/commands.h"
#include "base/error.h"
#include "support/program.h"

namespace muster::testing {
namespace {

class Library : public ::testing::Test {
 protected:
  Sandbox sandbox;
  app::Context context{.home = sandbox.path()};

  app::Reply call(std::string_view name, const Json& arguments = Json::object()) const {
    return app::call(*app::find_command(name), context, arguments);
  }

  Json begin_battle(const char* kind, const Json& rules = Json::object()) const {
    const Json units = Json::parse(R"([{"name": "A", "count": 1}, {"name": "B", "count": 1}])");
    return call("battle new", {{"scenario", {{"kind", kind}, {"unit", units}, {"rules", rules}}}}).data["id"];
  }

  Json keep(const Json& battle, std::string_view bytes) {
    sandbox.write("upload", bytes);
    context.upload = sandbox.path("upload");
    return call("tabletop keep", {{"battle", battle}}).data["name"];
  }
};

TEST_F(Library, KeepsAnUnfinishedDraftAndRefusesAStaleSave) {
  EXPECT_EQ(call("drafts").data["drafts"], Json::array());
  const Json id = call("drafts save", {{"scenario", {{"title", 7}}}}).data["id"];
  call("drafts save", {{"draft", id}, {"revision", 1}, {"scenario", {{"title", "The ford"}}}});
  EXPECT_THROW(call("drafts save", {{"draft", id}, {"revision", 1}, {"scenario", {{"title", "Old"}}}}), StaleError);
  EXPECT_EQ(call("drafts").data["drafts"][0]["title"], "The ford");
  call("drafts delete", {{"draft", id}});
  EXPECT_THROW(call("drafts show", {{"draft", id}}), InputError);
}

TEST_F(Library, PatchesATableAndRefusesAStalePatch) {
  const Json battle = begin_battle("skirmish");
  const auto change = [&](int revision, const char* patch) {
    return call("tabletop change", {{"battle", battle}, {"revision", revision}, {"patch", Json::parse(patch)}}).data;
  };
  change(0, R"({"notes": {"a": {"x": 1, "text": "Ford"}, "b": {"text": "Gone"}}})");
  EXPECT_THROW(change(0, R"({"notes": null})"), StaleError);
  EXPECT_EQ(change(1, R"({"notes": {"a": {"x": 2}, "b": null}})")["dressing"],
            Json::parse(R"({"notes": {"a": {"x": 2, "text": "Ford"}}})"));
}

TEST_F(Library, KeepsAPictureOnlyWhileATableUsesIt) {
  const Json battle = begin_battle("skirmish");
  const std::string bytes("\x89PNG\0\xff", 6);
  const Json name = keep(battle, bytes);
  call("tabletop change", {{"battle", battle}, {"patch", {{"picture", {{"name", name}}}}}});
  EXPECT_EQ(call("tabletop picture", {{"name", name}}).files.at(0).bytes, bytes);
  call("tabletop change", {{"battle", battle}, {"revision", 1}, {"patch", {{"picture", nullptr}}}});
  EXPECT_THROW(call("tabletop picture", {{"name", name}}), InputError);

  keep(battle, bytes);
  call("battle delete", {{"battle", battle}});
  EXPECT_THROW(call("tabletop picture", {{"name", name}}), InputError);
  EXPECT_THROW(keep(battle, "<svg onload='x'/>"), InputError);
}

TEST_F(Library, TravelsInACampaignsJson) {
  sandbox.json({"new", "old.muster", "--company", "Herons"});
  context.campaign = sandbox.path("old.muster");
  const Json battle = begin_battle("skirmish");
  const std::string bytes("\x89PNG\0\xff", 6);
  const Json name = keep(battle, bytes);
  call("tabletop change", {{"battle", battle}, {"patch", {{"picture", {{"name", name}}}}}});
  sandbox.json({"-c", "old.muster", "export", "json", "whole.json"});
  sandbox.json({"import", "json", "whole.json", "new.muster"});
  context.campaign = sandbox.path("new.muster");
  EXPECT_EQ(call("tabletop picture", {{"name", name}}).files.at(0).bytes, bytes);
  EXPECT_THROW(call("tabletop change", {{"battle", battle}, {"revision", 0}, {"patch", Json::object()}}), StaleError);
}

TEST_F(Library, PaperTablesFollowTheHouseRules) {
  const auto tables = [&](const char* kind, const Json& rules) {
    return call("battle reference", {{"battle", begin_battle(kind, rules)}}).data.dump();
  };
  EXPECT_THAT(tables("mass", {{"morale_target", 9}}), ::testing::HasSubstr("must reach 9"));
  EXPECT_THAT(tables("skirmish", {{"saves", {{"heavy", 2}}}}), ::testing::HasSubstr(R"(["heavy","2+"])"));
  EXPECT_THAT(tables("duel", {{"decisive_gap", 5}}), ::testing::HasSubstr("Gap 5+"));
}

}  // namespace
}  // namespace muster::testing
