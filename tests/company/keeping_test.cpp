// Nothing is lost.
#include <sqlite3.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <thread>

#include "app/campaign/action.h"
#include "company/table.h"
#include "dice/generator.h"
#include "store/campaign/backups.h"

namespace muster::testing {
namespace {

using ::testing::HasSubstr;
using Keeping = CompanyTest;
namespace fs = std::filesystem;

TEST_F(Keeping, AnAcknowledgedActionSurvivesTwoHundredKillsInMidWrite) {
  const fs::path journal = sandbox.path("c.muster-journal");
  dice::Generator dice(1);
  int saved = 0;
  int in_mid_write = 0;
  for (int kills = 0; in_mid_write < 200; ++kills) {
    ASSERT_LT(kills, 5000);
    std::array<int, 2> receipts{};
    ASSERT_EQ(pipe(receipts.data()), 0);
    const pid_t writer = fork();
    if (writer == 0) {
      try {
        do {
          run("stores add coin 1");
        } while (write(receipts[1], "+", 1) == 1);
      } catch (...) {
        _exit(1);
      }
      _exit(1);
    }
    close(receipts[1]);
    while (!fs::exists(journal)) {
      ASSERT_EQ(waitpid(writer, nullptr, WNOHANG), 0) << "the writer failed";
      usleep(50);
    }
    usleep(dice.below(dice.below(4) == 0 ? 20'000 : 3000));
    kill(writer, SIGKILL);
    waitpid(writer, nullptr, 0);
    in_mid_write += fs::exists(journal) ? 1 : 0;
    std::array<char, 4096> marks{};
    const auto acknowledged = saved + read(receipts[0], marks.data(), marks.size());
    close(receipts[0]);

    saved = status()["stores"]["coin"];
    ASSERT_TRUE(saved == acknowledged || saved == acknowledged + 1) << saved << " after " << acknowledged;
    // A journal that was never begun is harmless, and stays; the next writer must not be taken for its owner.
    fs::remove(journal);
  }
  EXPECT_GT(saved, 0);
  EXPECT_EQ(run("check")["actions"], saved + 1);
}

// While it lasts, SQLite's writes fail for want of space after so many have succeeded.
class FullDisk {
 public:
  explicit FullDisk(int writes) {
    writes_left = writes;
    for (const char* call : {"pwrite", "pwrite64"})
      vfs_->xSetSystemCall(vfs_, call, reinterpret_cast<sqlite3_syscall_ptr>(write_at));
  }
  ~FullDisk() { vfs_->xSetSystemCall(vfs_, nullptr, nullptr); }
  FullDisk(const FullDisk&) = delete;
  FullDisk& operator=(const FullDisk&) = delete;

 private:
  static ssize_t write_at(int file, const void* bytes, size_t count, off_t offset) {
    if (writes_left-- > 0) return pwrite(file, bytes, count, offset);
    errno = ENOSPC;
    return -1;
  }
  static inline int writes_left = 0;
  sqlite3_vfs* vfs_ = sqlite3_vfs_find(nullptr);
};

TEST_F(Keeping, AFullDiskAtAnyWriteLosesNothing) {
  run("stores add coin 5");
  const Json before = records();
  int failures = 0;
  for (bool done = false; !done;) {
    try {
      const FullDisk disk(failures);
      run("stores add coin 1");
      done = true;
    } catch (const std::runtime_error& error) {
      ASSERT_THAT(error.what(), HasSubstr("the disk is full"));
      ASSERT_EQ(records(), before);
      ++failures;
    }
  }
  EXPECT_GT(failures, 10);
  EXPECT_EQ(status()["stores"]["coin"], 6);
  EXPECT_EQ(run("check")["ok"], true);
}

TEST_F(Keeping, TwoWritersAtOnceLoseNoAction) {
  std::jthread terminal([&] {
    for (int i = 0; i < 10; ++i) EXPECT_EQ(sandbox.run({"-c", "c.muster", "stores", "add", "coin", "1"}).status, 0);
  });
  for (int i = 0; i < 30; ++i) run("stores add coin 1");
  terminal.join();
  EXPECT_EQ(status()["stores"]["coin"], 40);
}

TEST_F(Keeping, AStaleRequestIsRefused) {
  const std::string state = status()["state"];
  run("stores add coin 1 --state " + state);
  EXPECT_THAT(refusal("undo --state " + state), HasSubstr("has changed"));
  EXPECT_EQ(run("undo")["state"], state);
}

TEST_F(Keeping, RepeatingAnUndoneActionRollsTheSame) {
  run_all({"recruit Pikes --count 500", "morale 0"});
  const Json first = run("advance 28 --push-on");
  run("undo");
  EXPECT_EQ(run("advance 28 --push-on"), first);
  EXPECT_THAT(refusal("redo"), HasSubstr("nothing to redo"));
}

TEST_F(Keeping, ABatchIsAllOrNothing) {
  const ProgramRun failed =
      sandbox.run({"-c", "c.muster", "batch"}, "recruit Pikes --count 34\n\n# food\nstores add rations lots\n");
  EXPECT_EQ(failed.status, 2);
  EXPECT_THAT(failed.err, HasSubstr("standard input:4"));
  EXPECT_EQ(status()["headcount"], 0);
  sandbox.json({"-c", "c.muster", "batch"},
               "recruit Pikes --count 34\r\nstores add rations 340\r\nadvance 3 --no-events\r\n");
  EXPECT_EQ(status()["stores"]["rations"], 238);
}

TEST_F(Keeping, SearchKeepsUpWithinOneTransaction) {
  const auto found = [&](std::string_view word) { return run("search " + std::string(word))["results"].size(); };
  run("note barley");
  in_one_batch([&] {
    run_all({"note rye", "note oats", "undo", "note millet", "note spelt --preview"});
    EXPECT_EQ(found("rye"), 1);
    run_all({"annals edit last buckwheat --replace", "note vetch"});
  });
  for (const char* kept : {"barley", "rye", "buckwheat", "vetch"}) EXPECT_EQ(found(kept), 1) << kept;
  for (const char* gone : {"oats", "millet", "spelt"}) EXPECT_EQ(found(gone), 0) << gone;
  run("check");
}

TEST_F(Keeping, ADamagedForeignOrNewerFileIsRefusedAndLeftUntouched) {
  run("recruit Pikes --count 34");
  const std::string whole = sandbox.read("c.muster");
  const auto expect_refused = [&](const char* cause) {
    const std::string bytes = sandbox.read("c.muster");
    for (const char* line : {"status", "advance 1", "check"}) EXPECT_THAT(refusal(line), HasSubstr(cause));
    EXPECT_TRUE(sandbox.read("c.muster") == bytes);
    sandbox.write("c.muster", whole);
  };
  for (const std::string& bytes : {std::string(), std::string(5000, 'x')}) {
    sandbox.write("c.muster", bytes);
    expect_refused("not a Muster campaign");
  }
  for (const std::size_t size : {whole.size() / 2, whole.size() - 1}) {
    sandbox.write("c.muster", whole.substr(0, size));
    expect_refused("damaged");
  }
  sandbox.write("c.muster", std::string(whole).replace(8192, 4096, 4096, 'x'));
  expect_refused("damaged");
  execute_sql("UPDATE events SET value = replace(value, '34', '43')");
  expect_refused("checksum");
  execute_sql("PRAGMA user_version = 2");
  expect_refused("newer version");
  execute_sql("PRAGMA application_id = 7; PRAGMA journal_mode = WAL");
  expect_refused("another program");
  EXPECT_THAT(refusal("new " + context.campaign->string() + " --company X"), HasSubstr("never overwrites"));
}

TEST_F(Keeping, CheckFindsAStateThatDisagreesWithItsHistory) {
  run_all({"stores add coin 1", "stores add coin 2"});
  execute_sql("UPDATE records SET event = (SELECT previous FROM events WHERE number = event) WHERE kind = 'party'");
  EXPECT_THAT(refusal("check"), HasSubstr("disagrees with its history"));
}

TEST_F(Keeping, BackupsRotateAndOneCommandRestores) {
  for (int i = 0; i < 11; ++i) run("stores add coin 1");
  EXPECT_EQ(run("backups")["backups"].size(), 2);
  run("stores add coin 50");
  run("restore");
  EXPECT_EQ(status()["stores"]["coin"], 11);
  sandbox.write("c.muster", "ruined");
  run("restore");
  EXPECT_EQ(status()["stores"]["coin"], 61);
  EXPECT_EQ(sandbox.read("c.muster.damaged"), "ruined");

  store::CampaignFile file(*context.campaign);
  for (std::time_t hour = 0; hour < 240; hour += 8) store::back_up(file, 4'000'060'800 + (hour * 3600));
  EXPECT_EQ(store::list_backups(*context.campaign).size(), 5 + 5);
}

TEST_F(Keeping, AnExportKeepsImagesAndABadOneMakesNothing) {
  const std::string image("\0\xff picture", 10);
  app::act(context, "portrait", Json::object(), [&](campaign::Campaign& campaign) {
    campaign.saved().write_blob("face", "image/png", image);
    campaign.put("portrait", "Ilinca", "face");
    return Json();
  });
  const std::string json = output("export json");
  context.campaign = sandbox.path("copy.muster");
  for (const std::string& bad : {json.substr(0, json.size() / 2), std::string("[]"),
                                 std::string(R"({"format": "muster-campaign", "version": 2})")}) {
    refusal("import json " + sandbox.write("bad.json", bad));
    EXPECT_FALSE(fs::exists(*context.campaign));
  }
  run("import json " + sandbox.write("good.json", json));
  app::look(context, [&](const campaign::Campaign& campaign) {
    EXPECT_EQ(campaign.saved().read_blob("face")->bytes, image);
    return Json();
  });
}

TEST_F(Keeping, TheFixtureOfVersionOneOpensAndPlaysOn) {
  fs::copy_file(source_path("tests/company/version-1.muster"), *context.campaign, fs::copy_options::overwrite_existing);
  EXPECT_EQ(run("check")["company"], "The Grey Wolves");
  EXPECT_EQ(unit("Oana")["resources"]["herbs"], 3);
  EXPECT_EQ(run("search valenii")["results"].size(), 1);
  EXPECT_EQ(run("redo")["summary"], "Took in 40 arrows.");
  EXPECT_EQ(run("party rejoin Garrison --no-events")["joined"], true);
  run(R"(battle act 1 '{"type": "finish"}')");
  run("aftermath apply");
  EXPECT_EQ(run("check")["ok"], true);
}

}  // namespace
}  // namespace muster::testing
