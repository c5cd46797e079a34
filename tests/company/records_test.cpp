#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>

#include "campaign/frame/campaign.h"
#include "formats/campaign/default_rules.h"

namespace muster::campaign {
namespace {

using Shelved = std::map<std::string, int>;

std::vector<Record> in_range(const Shelved& shelved, const Range& range) {
  std::vector<Record> records;
  for (const auto& [id, value] : shelved) {
    const bool between = (range.after.empty() || id > range.after) && (range.before.empty() || id < range.before);
    if (between && id.starts_with(range.prefix)) records.push_back({id, value});
  }
  if (range.descending) std::ranges::reverse(records);
  records.resize(std::min(records.size(), range.limit));
  return records;
}

struct SavedInMemory : SavedRecords {
  Shelved shelved;
  std::vector<Record> scan(std::string_view /*kind*/, const Range& range) override { return in_range(shelved, range); }
};

TEST(Records, AScanSeesTheSavedUnderTheChanged) {
  EXPECT_TRUE(rc::check([] {
    const auto id = [] { return *rc::gen::element<std::string>("", "a", "aa", "ab", "ac", "b", "ba", "bb", "c"); };
    SavedInMemory saved;
    for (int value = 0; value < 6; ++value) saved.shelved[id()] = value;
    Campaign campaign(saved, formats::default_campaign_rules);
    Shelved expected = saved.shelved;
    for (int value = 10; value < 16; ++value) {
      const std::string changed = id();
      const bool erased = *rc::gen::arbitrary<bool>();
      campaign.put("thing", changed, erased ? Json() : Json(value));
      campaign.put("other thing", id(), value);
      expected[changed] = value;
      if (erased) expected.erase(changed);
    }
    const auto bound = [&] { return *rc::gen::arbitrary<bool>() ? id() : ""; };
    const Range range{bound().substr(0, 1), bound(), bound(), *rc::gen::arbitrary<bool>(),
                      *rc::gen::element(1U, 2U, 9U)};
    RC_ASSERT(std::ranges::equal(campaign.scan("thing", range), in_range(expected, range),
                                 [](const Record& a, const Record& b) { return a.id == b.id && a.value == b.value; }));
  }));
}

}  // namespace
}  // namespace muster::campaign
