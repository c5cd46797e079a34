// Files as people, Windows and spreadsheets save them, and names that would be something else in an export.
#include <fmt/format.h>

#include <set>

#include "annals/company_book.h"
#include "app/commands.h"
#include "formats/csv.h"
#include "server/zip.h"

namespace muster::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsSupersetOf;
using ::testing::Not;
using Untidy = CompanyBook;

TEST_F(Untidy, ScriptsMayHaveAnyLineEndsAndPastedSpaces) {
  batch("# A remark\rrecruit\u00A0Pikes --count\u00A05\u00A0\r\nrecruit Bows --count 6\r");
  EXPECT_THAT(each(json({"roster"})["units"], "name"), ElementsAre("Bows", "Pikes"));
  EXPECT_EQ(sandbox.json({"play", "blackridge", "--new"}, "# A remark\rnote\u00A0Rain\r\nend\u00A0Orcs\r")["winner"],
            "Orcs");
  EXPECT_THAT(sandbox.run({"play", "blackridge", "--new"}, "# One\r\n\rnonsense").err, HasSubstr("input:3"));
}

TEST_F(Untidy, TomlMayBePastedFromAPage) {
  const std::string toml = "kind = 'duel'\nunit = [{ name = 'A' }, { name = 'B' }]\n";
  EXPECT_EQ(sandbox.run({"battle", "check", "-"}, "```toml\n" + toml + "```\n").status, 0);
  EXPECT_THAT(sandbox.run({"battle", "check", "-"}, "```\n" + toml + "x\n```").err, HasSubstr("-:4"));
  EXPECT_THAT(sandbox.run({"battle", "check", "-"}, toml + "title\u00A0= 'x'").err, HasSubstr("no-break space"));
}

TEST_F(Untidy, NoRowOfAPastedCombatTableIsLost) {
  const std::string table = "combat_table = '''\nSP,1,2,3,4,5,6\n1-3,0,0,0,1,1,1\n";
  const std::vector<std::string> check = {"battle", "check", "blackridge", "--rules", "-"};
  EXPECT_EQ(sandbox.run(check, table + "From page 12\n'''").status, 0);
  EXPECT_THAT(sandbox.run(check, table + "Apr-50,0,0,1,1,1,2\n'''").err, HasSubstr("\"apr-50\" does not follow on"));
}

TEST_F(Untidy, AnotherEncodingIsNamedWithItsLine) {
  EXPECT_THAT(sandbox.run({"table", "-"}, "1,Tea\n2,Caf\xE9\n").err, HasSubstr(":2: this is not UTF-8"));
  EXPECT_THAT(sandbox.run({"table", "-"}, std::string("1\0,\0a\0", 6)).err, HasSubstr("not UTF-8"));
}

TEST_F(Untidy, ARosterMayBeAMarkdownTableWithATotal) {
  sandbox.write("r.md", "| Name | Count |\n|:--|--:|\n| Pikes\u00A0 | １\u202F２００ |\n| Grand total: | 1200 |\n");
  json({"roster", "import", "r.md"});
  const Json units = json({"roster"})["units"];
  EXPECT_THAT(each(units, "name"), ElementsAre("Pikes"));
  EXPECT_EQ(units[0]["count"], 1200);
  sandbox.write("r.csv", "name,count,traits\nBows,5,tall\n");
  EXPECT_THAT(run({"roster", "import", "r.csv"}).err, HasSubstr("r.csv:2: unknown"));
}

TEST_F(Untidy, AMapMayHaveNoBreakSpaces) {
  EXPECT_EQ(sandbox.json({"route", "-", "0101", "0102"}, "0101 plains\n0102\u00A0green\u00A0forest\n")["cost"], 2);
}

TEST_F(Untidy, ACampaignsJsonMayBeLaidOutAnewButNotChanged) {
  batch("recruit Pikes --count 5\nbattle new duel\nnote Rain\nundo\n");
  const Json exported = Json::parse(run({"export", "json"}).out);
  sandbox.json({"import", "json", "-", "same.muster"}, "\xEF\xBB\xBF" + exported.dump(2));
  EXPECT_EQ(sandbox.json({"-c", "same.muster", "check"})["state"], json({"check"})["state"]);
  std::string as_javascript = exported.dump();
  for (auto at = as_javascript.find(".0,"); at != std::string::npos; at = as_javascript.find(".0,"))
    as_javascript.erase(at, 2);
  EXPECT_NE(as_javascript, exported.dump());
  sandbox.json({"import", "json", "-", "whole.muster"}, as_javascript);
  EXPECT_EQ(sandbox.json({"-c", "whole.muster", "roster"})["units"], json({"roster"})["units"]);
  for (const char* part : {"/actions/0/events/0/value", "/actions/2/events/0/value", "/battles/0/summary"}) {
    Json changed = exported;
    changed[Json::json_pointer(part)] = Json::object();
    EXPECT_THAT(sandbox.run({"import", "json", "-", "changed.muster"}, changed.dump()).err, HasSubstr("been changed"));
    EXPECT_FALSE(std::filesystem::exists(sandbox.path("changed.muster")));
  }
}

class Names : public CompanyBook {
 protected:
  const std::vector<std::string> formulas = {"=1+1", "+1", "-5", "-A1", "@SUM(A1)", "=HYPERLINK(\"x\",\"y\")"};

  // Each is a cell of its own behind an apostrophe, and reads back as it was.
  void expect_as_text(const std::string& csv) const {
    std::set<std::string> cells;
    for (const formats::CsvRow& row : formats::read_csv(csv)) cells.insert(row.cells.begin(), row.cells.end());
    EXPECT_THAT(cells, IsSupersetOf(formulas));
    EXPECT_THAT(csv, Not(::testing::ContainsRegex("(^|[\n,])\"?[-=+@\t][^\"]")));
  }
};

TEST_F(Names, StayTextInTheRosterAndComeBack) {
  for (const std::string& name : formulas) batch(fmt::format("recruit --count 5 --notes '\t{0}' -- '{0}'", name));
  const std::string csv = run({"roster", "export"}).out;
  expect_as_text(csv);
  sandbox.json({"new", "copy.muster", "--company", "The Grey Geese"});
  sandbox.json({"-c", "copy.muster", "roster", "import", "-"}, csv);
  EXPECT_THAT(each(sandbox.json({"-c", "copy.muster", "roster"})["units"], "name"),
              ::testing::UnorderedElementsAreArray(formulas));
}

TEST_F(Names, StayTextInTheOdds) {
  std::string toml = "kind = 'mass'\n";
  for (const std::string& name : formulas) toml += fmt::format("[[unit]]\nname = '{}'\nsp = 1\n", name);
  sandbox.write("s.toml", toml);
  expect_as_text(sandbox.run({"odds", "s.toml", "--csv", "--sample", "100"}).out);
  expect_as_text(sandbox.run({"odds", "s.toml", "--csv", "--sample", "100", "--vary", "@SUM(A1).sp=1..2"}).out);
  EXPECT_THAT(sandbox.run({"odds", "d2-3", "--csv"}).out, HasSubstr("\n-2,0.5"));
}

TEST(Paths, NoNameLeadsOutOfTheVaultOrItsZip) {
  for (const char* name : {"../../../x", "..", "/etc/x", "CON", "nul.txt", "a\\..\\b", "C:x"}) {
    const Sandbox sandbox;
    sandbox.json({"new", "c.muster", "--company", name});
    sandbox.json({"-c", "c.muster", "batch"}, fmt::format("book '{0}'\nchapter '{0}'\npage write '{0}' Words\n", name));
    sandbox.json({"-c", "c.muster", "export", "markdown", "a/b/c/vault"});
    const app::Context context{.home = sandbox.path("home"), .campaign = sandbox.path("c.muster")};
    const auto files_of = [&](const char* command) {
      return app::call(*app::find_command(command), context, Json::object()).files;
    };
    const std::vector<app::ReplyFile> vault = files_of("export vault");
    std::set<std::string> written;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(sandbox.path())) {
      if (entry.path().extension() == ".md")
        written.insert(entry.path().lexically_relative(sandbox.path("a/b/c/vault")));
    }
    EXPECT_EQ(written.size(), vault.size()) << name;
    const auto unsafe = ::testing::ContainsRegex(R"((^|/)(\.|/|CON\.|nul\.)|[\:])");
    for (const app::ReplyFile& file : vault) {
      EXPECT_THAT(written, Contains(file.name));
      EXPECT_THAT(file.name, Not(unsafe));
      EXPECT_THAT(server::zipped(vault), HasSubstr(file.name));
    }
    for (const char* command : {"export book", "export lonelog"}) {
      EXPECT_THAT(files_of(command).at(0).name, ::testing::AllOf(Not(unsafe), Not(HasSubstr("/"))));
    }
  }
}

}  // namespace
}  // namespace muster::testing
