#include "server/site.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/embedded.h"
#include "base/error.h"
#include "server/guards.h"
#include "server/upload.h"
#include "server/zip.h"

namespace muster::server {
namespace {

// Inline styles are allowed because the text editor writes its own.
constexpr const char* page_policy =
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; "
    "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
// A command's file may hold anything that a player gave us, so it can run nothing and has no origin.
constexpr const char* file_policy =
    "sandbox allow-modals; default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:";
constexpr const char* keep_for_good = "private, max-age=31536000, immutable";

std::string query_value(const Target& target, std::string_view key) {
  const auto found = target.query.find(key);
  return found == target.query.end() ? "" : found->second;
}

Response json_response(const Json& data, int status = 200) {
  return {status, "application/json", data.dump(-1, ' ', false, Json::error_handler_t::replace)};
}

Response problem(int status, const InputError& error) {
  const Place& place = error.place();
  const Json where = {{"source", place.source}, {"line", place.line}, {"column", place.column}};
  return json_response({{"error", {{"cause", error.what()}, {"mend", error.mend()}, {"place", where}}}}, status);
}

// The name is looked up among the files built into the program, and never reaches the file system.
Response page_file(const std::string& name) {
  constexpr std::array<std::pair<std::string_view, const char*>, 5> media_types{{
      {".html", "text/html; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},
      {".svg", "image/svg+xml"},
      {".woff2", "font/woff2"},
  }};
  const auto bytes = embedded_file("page" + name);
  if (!bytes) throw Refusal(404, "there is no such file in this build of Muster");
  const auto* known = std::ranges::find_if(media_types, [&](const auto& type) { return name.ends_with(type.first); });
  return {200, known == media_types.end() ? "application/octet-stream" : known->second, std::string(*bytes)};
}

Response file_response(app::Reply reply, const Target& target) {
  if (reply.files.empty()) throw Refusal(404, "that command gave no file");
  const bool several = reply.files.size() > 1 || target.query.contains("zip");
  app::ReplyFile file =
      several ? app::ReplyFile{"muster.zip", "application/zip", zipped(reply.files)} : std::move(reply.files.front());
  Response response{200, file.media_type, std::move(file.bytes)};
  response.headers = {{"Content-Disposition", "inline; filename*=UTF-8''" + percent_encoded(file.name)},
                      {"Content-Security-Policy", file_policy}};
  if (target.query.contains("keep")) response.headers.emplace_back("Cache-Control", keep_for_good);
  return response;
}

}  // namespace

Response Site::answer(const Request& request) {
  Response response;
  try {
    response = route(request);
  } catch (const Refusal& refusal) {
    const bool typed_by_hand = request.target == "/" || request.target.starts_with("/?");
    response = typed_by_hand ? Response{refusal.status(), "text/plain", fmt::format("Sorry: {}.\n", refusal.what())}
                             : problem(refusal.status(), InputError(refusal.what()));
  } catch (const StaleError& error) {
    response = problem(409, error);
  } catch (const InputError& error) {
    response = problem(400, error);
  } catch (const Json::exception& error) {
    response = problem(400, InputError(fmt::format("an argument has the wrong form: {}", error.what())));
  } catch (const std::exception& error) {
    response = problem(500, InputError(error.what()));
  }
  // These come first, so that a route's own header of the same name replaces one.
  response.headers.insert(response.headers.begin(), {{"Content-Security-Policy", page_policy},
                                                     {"Cache-Control", "no-store"},
                                                     {"Cross-Origin-Resource-Policy", "same-origin"},
                                                     {"Referrer-Policy", "same-origin"},
                                                     {"X-Content-Type-Options", "nosniff"}});
  return response;
}

Response Site::route(const Request& request) {
  check_sender(request, settings_.hosts);
  if (request.method != "GET" && request.method != "POST") throw Refusal(405, "Muster takes only GET and POST");
  const Target target = parse_target(request.target);
  const std::string& path = target.path;
  // Scripts, styles and fonts are the same in every copy of Muster, and their names change with their contents.
  if (path.starts_with("/assets/")) {
    Response asset = page_file(path);
    asset.headers.emplace_back("Cache-Control", keep_for_good);
    return asset;
  }
  if (path == "/" && target.query.contains("ticket")) {
    check_token(query_value(target, "ticket"), settings_.ticket);
    if (ticket_spent_.test_and_set()) throw Refusal(401, "open the address that Muster printed");
    return {.status = 303, .headers = {{"Location", "/?token=" + settings_.token}}};
  }
  check_token(request.token.empty() ? query_value(target, "token") : request.token, settings_.token);
  if (path == "/") return page_file("/index.html");
  if (path == "/session") {
    const Json campaign = settings_.campaign ? Json(settings_.campaign->filename().string()) : Json();
    return json_response({{"version", MUSTER_VERSION}, {"campaign", campaign}});
  }
  if (path == "/progress") return json_response({{"share", progress_of(query_value(target, "job"))}});
  if (path.starts_with("/file/")) return file_response(run_command(path.substr(6), request, target), target);
  if (!path.starts_with("/api/")) throw Refusal(404, "there is nothing at that address");
  if (request.method != "POST") throw Refusal(405, "a command is sent with POST");
  return json_response(run_command(path.substr(5), request, target).data);
}

app::Reply Site::run_command(std::string name, const Request& request, const Target& target) {
  std::ranges::replace(name, '/', ' ');
  const app::Command* command = settings_.find_command(name);
  if (command == nullptr || command->fronts == app::Fronts::terminal) throw Refusal(404, "there is no such command");

  app::Context context{.home = settings_.home, .campaign = chosen_campaign(target)};
  std::string arguments_text = query_value(target, "arguments");
  std::optional<Upload> upload;
  const auto wanted = std::ranges::find(command->parameters, app::Takes::upload, &app::Parameter::takes);
  if (target.query.contains("upload")) {
    if (wanted == command->parameters.end()) throw Refusal(400, "that command takes no upload");
    context.upload = upload.emplace(request, query_value(target, "upload"), settings_.limits.upload_bytes).path();
  } else if (wanted != command->parameters.end() && wanted->required()) {
    throw Refusal(400, "that command needs an upload");
  } else {
    request.read_body(settings_.limits.body_bytes, [&](std::string_view block) { arguments_text += block; });
  }
  const Json arguments = parse_arguments(arguments_text);

  const std::string job = query_value(target, "job");
  if (!job.empty()) context.progress = [&](double share) { note_progress(job, share); };
  app::Reply reply;
  try {
    request.while_wanted([&](const std::stop_token& stop) {
      context.stop = stop;
      reply = app::call(*command, context, arguments);
    });
  } catch (const InputError& error) {
    note_progress(job, std::nullopt);
    // The player knows the file by its own name, not by our temporary one.
    if (!upload || error.place().source != upload->path()) throw;
    throw InputError(error.what(), error.mend(), {query_value(target, "upload")}).at(error.place());
  } catch (...) {
    note_progress(job, std::nullopt);
    throw;
  }
  note_progress(job, std::nullopt);
  return reply;
}

std::optional<std::filesystem::path> Site::chosen_campaign(const Target& target) const {
  const std::string id = query_value(target, "campaign");
  if (!target.query.contains("campaign") || id == "_") return settings_.campaign;
  if (id.empty()) return std::nullopt;
  return campaign_in_home(settings_.home, id);
}

void Site::note_progress(const std::string& job, std::optional<double> share) {
  const std::scoped_lock lock(progress_lock_);
  if (share) {
    progress_[job] = *share;
  } else {
    progress_.erase(job);
  }
}

Json Site::progress_of(const std::string& job) {
  const std::scoped_lock lock(progress_lock_);
  const auto found = progress_.find(job);
  return found == progress_.end() ? Json() : Json(found->second);
}

}  // namespace muster::server
