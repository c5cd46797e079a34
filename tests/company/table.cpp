#include "company/table.h"

#include "app/campaign/action.h"
#include "base/text.h"
#include "cli/invocation.h"
#include "store/campaign/campaign_file.h"
#include "store/campaign/database.h"

namespace muster::testing {
namespace {

app::Reply reply_to(app::Context context, std::string_view line) {
  const cli::Invocation invocation = cli::parse_invocation(split_words(line));
  context.upload = invocation.upload;
  return app::call(*invocation.command, context, invocation.arguments);
}

}  // namespace

CompanyTest::CompanyTest() : context{.home = sandbox.path("home"), .campaign = sandbox.path("c.muster")} {
  app::create_campaign(*context.campaign, "Wolves", 1);
}

Json CompanyTest::run(std::string_view line) { return reply_to(context, line).data; }

void CompanyTest::run_all(std::initializer_list<std::string_view> lines) {
  in_one_batch([&] {
    for (const std::string_view line : lines) run(line);
  });
}

std::string CompanyTest::refusal(std::string_view line) {
  try {
    run(line);
  } catch (const InputError& error) {
    return error.describe();
  }
  ADD_FAILURE() << "not refused: " << line;
  return {};
}

std::string CompanyTest::output(std::string_view line) { return reply_to(context, line).files.at(0).bytes; }

Json CompanyTest::unit(std::string_view name) {
  const Json roster = run("roster");
  for (const char* list : {"units", "people", "gone"}) {
    for (const Json& one : roster[list]) {
      if (one["name"] == name) return one;
    }
  }
  return {};
}

Json CompanyTest::records() {
  Json all;
  app::with_campaign_file(context, false, [&](store::CampaignFile& file) {
    auto row = file.database().query("SELECT r.kind, r.id, value FROM records r JOIN events ON number = event");
    while (row.next()) all[row.text(0)][row.text(1)] = row.text(2);
  });
  return all;
}

void CompanyTest::in_one_batch(const std::function<void()>& work) {
  app::with_campaign_file(context, true, [&](store::CampaignFile& file) {
    store::CampaignFile* const outer = std::exchange(context.batch, &file);
    work();
    context.batch = outer;
  });
}

void CompanyTest::execute_sql(const std::string& sql) {
  SQLite::Database(context.campaign->string(), SQLite::OPEN_READWRITE).exec(sql);
}

}  // namespace muster::testing
