#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/program.h"

namespace muster::testing {

// A new campaign, worked on through the program.
class CompanyBook : public ::testing::Test {
 protected:
  CompanyBook() { sandbox.json({"new", "c.muster", "--company", "The Grey Geese"}); }

  static std::vector<std::string> within(std::vector<std::string> words) {
    words.insert(words.begin(), {"-c", "c.muster"});
    return words;
  }
  Json json(const std::vector<std::string>& words) const { return sandbox.json(within(words)); }
  ProgramRun run(const std::vector<std::string>& words) const { return sandbox.run(within(words)); }
  void batch(std::string_view lines) const { sandbox.json(within({"batch"}), lines); }

  static std::vector<std::string> each(const Json& items, const char* key) {
    std::vector<std::string> values;
    for (const Json& item : items) values.push_back(item.at(key));
    return values;
  }
  // Each entry's line and prose together.
  std::vector<std::string> annals(std::vector<std::string> options = {}) const {
    options.insert(options.begin(), "annals");
    const Json reply = json(options);
    std::vector<std::string> told;
    for (const Json& entry : reply["entries"]) told.push_back(entry.value("line", "") + entry.value("prose", ""));
    return told;
  }

  Sandbox sandbox;
};

}  // namespace muster::testing
