#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <functional>
#include <string>

#include "app/command.h"
#include "support/program.h"

namespace muster::testing {

// A new campaign, and a player who types at it. Commands run in this process.
class CompanyTest : public ::testing::Test {
 protected:
  CompanyTest();

  // One command line, without "muster -c FILE".
  Json run(std::string_view line);
  void run_all(std::initializer_list<std::string_view> lines);
  // The message of the InputError that the line must throw.
  std::string refusal(std::string_view line);
  // The one file that the line replies with.
  std::string output(std::string_view line);

  Json status() { return run("status"); }
  Json unit(std::string_view name);
  // Every record, by kind and id.
  Json records();
  // Runs `work` in one transaction, which spares the disk.
  void in_one_batch(const std::function<void()>& work);
  // Works on the file behind Muster's back.
  void execute_sql(const std::string& sql);

  Sandbox sandbox;
  app::Context context;
};

}  // namespace muster::testing
