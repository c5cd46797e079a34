#include <gmock/gmock.h>

#include "base/text.h"
#include "store/files.h"
#include "support/program.h"
#include "targets.h"

namespace muster::testing {
namespace {

// A seed that is refused leads the fuzzer nowhere.
TEST(FuzzTargets, AcceptTheirSeeds) {
  constexpr std::string_view parting = "%%\n";
  int seeds = 0;
  for (const auto& file : std::filesystem::directory_iterator(source_path("fuzz/seeds"))) {
    const std::string text = store::read_text(file.path()) + std::string(parting);
    for (std::size_t start = 0; start < text.size(); ++seeds) {
      const std::string seed = text.substr(start, text.find(parting, start) - start);
      EXPECT_TRUE(fuzz::run_target(file.path().stem().string(), seed)) << seed;
      start += seed.size() + parting.size();
    }
  }
  EXPECT_GT(seeds, 30);
}

TEST(FuzzFinds, ALineWithinOneHexChartsNothing) {
  EXPECT_FALSE(fuzz::run_target("map", "1000-010.00 river"));
  EXPECT_TRUE(fuzz::run_target("map", "0102 hill\n1000-1000 river"));
}

TEST(FuzzFinds, AnExportedTableReadsBackWhateverItsCellsHold) {
  EXPECT_TRUE(fuzz::run_target("tables", "a.md\n| d6 | 1-3 | 2 | 5-6 ||-|md\n| d0 | 1-3 | 4 | 5-6 ||x|t|a|r|"));
  EXPECT_TRUE(fuzz::run_target("tables", "a.md\n|a\n| d6 | 1-3 | 4 |4 | 5-6 |\n|-|-]-6 |\n|-|-|\n| Beast | Wolf |"));
  EXPECT_TRUE(fuzz::run_target("tables", "a.csv\nRope\nSalt" + std::string(99, '|') + "Tar\nOil"));
}

}  // namespace
}  // namespace muster::testing
