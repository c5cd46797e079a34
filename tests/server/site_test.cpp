#include <fmt/format.h>
#include <gmock/gmock.h>

#include <semaphore>

#include "base/error.h"
#include "server/client.h"
#include "server/guards.h"
#include "store/files.h"

namespace muster::testing {
namespace {

using app::Context;
using app::Reply;
using app::Takes;
using ::testing::HasSubstr;
using namespace std::chrono_literals;

std::binary_semaphore long_run_began(0);
std::binary_semaphore long_run_stopped(0);

Reply echo(const Context& context, const Json& arguments) {
  return {{{"arguments", arguments}, {"campaign", context.campaign.value_or("").string()}}};
}

Reply long_run(const Context& context, const Json& /*arguments*/) {
  context.progress(0.25);
  long_run_began.release();
  while (!context.stop.stop_requested()) std::this_thread::sleep_for(1ms);
  long_run_stopped.release();
  return {Json::object()};
}

Reply read_upload(const Context& context, const Json& arguments) {
  return {{{"path", context.upload->string()}, {"text", store::read_text(*context.upload)}, {"arguments", arguments}}};
}

Reply fail(const Context& /*context*/, const Json& arguments) {
  if (arguments["how"] == "stale") throw StaleError("behind");
  if (arguments["how"] == "input") throw InputError("no such unit", "Try Pikes.", {"ford.toml", 7});
  throw std::runtime_error("disk full");
}

Reply give_files(const Context& /*context*/, const Json& arguments) {
  std::vector<app::ReplyFile> files = {{"Vălenii\r\n.html", "text/html", "123456789"}, {"b.md", "text/plain", "b"}};
  files.resize(arguments["count"].get<std::size_t>());
  return {Json::object(), files};
}

const app::Command* find_stand_in(std::string_view name) {
  static const std::vector<app::Command> commands = {
      {"say back", "", {{"value", Takes::json}}, echo},
      {"private", "", {}, echo, nullptr, app::Fronts::terminal},
      {"long", "", {}, long_run},
      {"keep", "", {{"file", Takes::upload, "", app::Given::position}, {"note"}}, read_upload},
      {"fail", "", {{"how"}}, fail},
      {"files", "", {{"count", Takes::integer}}, give_files},
  };
  const auto found = std::ranges::find(commands, name, &app::Command::name);
  return found == commands.end() ? nullptr : &*found;
}

class Server : public ::testing::Test {
 protected:
  TestServer server{{.campaign = "given.muster",
                     .limits = {.body_bytes = 1000, .upload_bytes = 300'000},
                     .find_command = find_stand_in}};

  int status_of(std::string_view target, std::string_view headers) const {
    return server.exchange(fmt::format("GET {} HTTP/1.1\r\nConnection: close\r\n{}\r\n", target, headers)).status;
  }
};

TEST_F(Server, CarriesArgumentsAndReply) {
  const Answer answer = server.post("/api/say/back", R"({"value": ["<img src=x>", 2]})");
  EXPECT_EQ(answer.json()["arguments"]["value"], Json::array({"<img src=x>", 2}));
  EXPECT_THAT(answer.header, HasSubstr("Content-Security-Policy: default-src 'none'; script-src 'self'"));
  EXPECT_THAT(answer.header, HasSubstr("nosniff"));
}

TEST_F(Server, OffersOnlyThePagesCommands) {
  EXPECT_EQ(server.post("/api/private").status, 404);
  EXPECT_EQ(server.post("/file/private").status, 404);
  EXPECT_EQ(server.exchange(server.request("GET /api/say/back")).status, 405);
}

TEST_F(Server, RequiresTheToken) {
  const std::string host = "Host: " + server.host() + "\r\n";
  EXPECT_EQ(status_of("/session?token=secret", host), 200);
  for (const char* target : {"/", "/session", "/session?token=secre", "/session?token=secreT", "/file/files"}) {
    EXPECT_EQ(status_of(target, host), 401) << target;
  }
  EXPECT_EQ(server::fresh_token().size(), 32);
  EXPECT_NE(server::fresh_token(), server::fresh_token());
}

TEST_F(Server, TradesTheBrowsersTicketForTheTokenOnce) {
  EXPECT_EQ(server.exchange(server.request("GET /?ticket=twice")).status, 401);
  EXPECT_THAT(server.exchange(server.request("GET /?ticket=once")).header, HasSubstr("Location: /?token=secret"));
  EXPECT_EQ(server.exchange(server.request("GET /?ticket=once")).status, 401);
}

TEST_F(Server, RefusesAForeignHostOrOrigin) {
  const std::string host = "Host: " + server.host() + "\r\n";
  EXPECT_EQ(status_of("/session?token=secret", host + "Origin: http://" + server.host() + "\r\n"), 200);
  for (const std::string& headers :
       {std::string("Host: other.example\r\n"), std::string(), host + "Origin: null\r\n",
        host + "Origin: http://other.example\r\n", host + "Origin: http://127.0.0.1\r\n"}) {
    EXPECT_EQ(status_of("/session?token=secret", headers), 403) << headers;
  }
}

TEST_F(Server, ServesNoFileByPath) {
  server.home().write("kept.txt", "mine");
  for (const char* target : {"/kept.txt", "/assets/../../data/rules.toml", "/assets/%2e%2e/kept.txt"}) {
    EXPECT_EQ(server.exchange(server.request(std::string("GET ") + target)).status, 404) << target;
  }
}

TEST_F(Server, ChoosesACampaignByCheckedIdAlone) {
  const auto chosen = [&](const std::string& query) { return server.post("/api/say/back" + query).json()["campaign"]; };
  EXPECT_EQ(chosen(""), "given.muster");
  EXPECT_EQ(chosen("?campaign=_"), "given.muster");
  EXPECT_EQ(chosen("?campaign="), "");
  EXPECT_EQ(chosen("?campaign=crows-2"), server.home().path("campaigns/crows-2.muster").string());
  for (const char* id : {"..%2Fup", "%2Fabsolute", "a.b", "a%00", "%zz"}) {
    EXPECT_EQ(server.post(std::string("/api/say/back?campaign=") + id).status, 400) << id;
  }
}

TEST_F(Server, TellsFailuresApart) {
  const Answer bad = server.post("/api/fail", R"({"how": "input"})");
  EXPECT_EQ(bad.status, 400);
  EXPECT_EQ(bad.json()["error"], Json::parse(R"({"cause": "no such unit", "mend": "Try Pikes.",
                                                 "place": {"source": "ford.toml", "line": 7, "column": 0}})"));
  EXPECT_EQ(server.post("/api/fail", R"({"how": "stale"})").status, 409);
  EXPECT_EQ(server.post("/api/fail", R"({"how": "ours"})").status, 500);
  EXPECT_EQ(server.post("/api/say/back", "{").status, 400);
  EXPECT_EQ(server.post("/api/say/back", R"({"valve": 1})").status, 400);
  EXPECT_EQ(server.exchange("nonsense\r\n\r\n").status, 400);
}

TEST_F(Server, CapsHeaderBodyAndDepth) {
  const auto with_value = [&](const std::string& value) {
    return server.post("/api/say/back", "{\"value\": " + value + "}").status;
  };
  EXPECT_EQ(with_value('"' + std::string(900, 'x') + '"'), 200);
  EXPECT_EQ(with_value('"' + std::string(1000, 'x') + '"'), 413);
  EXPECT_EQ(with_value(std::string(100, '[') + std::string(100, ']')), 400);
  EXPECT_EQ(status_of("/", "Padding: " + std::string(40'000, 'x') + "\r\n"), 431);
  const std::string chunked =
      fmt::format("POST /api/say/back?token=secret HTTP/1.1\r\nHost: {}\r\nTransfer-Encoding: chunked\r\n\r\n800\r\n{}",
                  server.host(), std::string(0x800, ' '));
  EXPECT_EQ(server.exchange(chunked).status, 413);
}

TEST_F(Server, StreamsAnUploadToAFileThatItThenRemoves) {
  const std::string bytes(250'000, 'm');
  const Json reply = server.post("/api/keep?upload=..%2Fmap.png&arguments=%7B%22note%22:%22a+b%22%7D", bytes).json();
  EXPECT_EQ(reply["text"], bytes);
  EXPECT_EQ(reply["arguments"]["note"], "a b");
  const std::filesystem::path path = reply["path"].get<std::string>();
  EXPECT_THAT(path.filename().string(), ::testing::MatchesRegex("muster-upload-.{6}\\.png"));
  EXPECT_FALSE(std::filesystem::exists(path));

  EXPECT_EQ(server.post("/api/keep?upload=map.png", bytes + bytes).status, 413);
  EXPECT_EQ(server.post("/api/keep").status, 400);
  EXPECT_EQ(server.post("/api/keep?upload=mine.txt", "\xff\xfe").json()["error"]["place"]["source"], "mine.txt");
}

TEST_F(Server, SandboxesOneFileAndZipsSeveral) {
  const Answer one = server.post("/file/files", R"({"count": 1})");
  EXPECT_EQ(one.body, "123456789");
  EXPECT_THAT(one.header, HasSubstr("filename*=UTF-8''V%C4%83lenii%0D%0A.html"));
  EXPECT_THAT(one.header, HasSubstr("Content-Security-Policy: sandbox"));

  const std::string zip = server.post("/file/files", R"({"count": 2})").body;
  EXPECT_EQ(zip.substr(0, 4), "PK\3\4");
  EXPECT_EQ(zip.substr(14, 4), "\x26\x39\xf4\xcb");  // the standard check value of CRC-32
  const std::string end = zip.substr(zip.size() - 22);
  EXPECT_EQ(end[10], 2);
  EXPECT_EQ(zip.substr(static_cast<unsigned char>(end[16]), 4), "PK\1\2");
}

TEST_F(Server, ALongRunBlocksNobodyAndEndsWithItsRequest) {
  {
    const Client patient(server.port());
    patient.say(server.request("POST /api/long?job=j"));
    ASSERT_TRUE(long_run_began.try_acquire_for(30s));
    EXPECT_EQ(server.post("/progress?job=j").json()["share"], 0.25);
    EXPECT_FALSE(long_run_stopped.try_acquire());
  }
  EXPECT_TRUE(long_run_stopped.try_acquire_for(30s));
}

TEST(Listener, DropsASilentClientAndServesTheOneThatWaited) {
  const TestServer server({.limits = {.connections = 1, .idle = 200ms}});
  const Client silent(server.port());
  silent.say("GET /session HTTP/1.1\r\nHo");
  EXPECT_EQ(server.post("/session").status, 200);
  EXPECT_EQ(silent.hear(), "");
}

TEST(Listener, NeverSharesATakenPort) {
  const TestServer server;
  const ProgramRun second = server.home().run({"serve", "--no-open", "--port", std::to_string(server.port())});
  EXPECT_EQ(second.status, 2);
  EXPECT_THAT(second.err, HasSubstr("it is taken"));

  const server::Listener first_free(std::nullopt, false);
  EXPECT_NE(server::Listener(std::nullopt, false).port(), first_free.port());
}

}  // namespace
}  // namespace muster::testing
