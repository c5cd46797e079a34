#pragma once

#include <atomic>
#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "app/commands.h"
#include "server/http.h"

namespace muster::server {

struct SiteSettings {
  std::filesystem::path home;
  std::optional<std::filesystem::path> campaign;  // the -c file
  std::string token;
  // Is traded for the token once. A browser is opened with this, since other users can read its command line.
  std::string ticket;
  std::vector<std::string> hosts;  // as the Host header gives them, with the port
  Limits limits;
  const app::Command* (*find_command)(std::string_view name) = app::find_command;
};

// Muster's routes, which docs/server.md lists.
class Site {
 public:
  explicit Site(SiteSettings settings) : settings_(std::move(settings)) {}

  // May be called from several threads at once.
  Response answer(const Request& request);

 private:
  Response route(const Request& request);
  app::Reply run_command(std::string name, const Request& request, const Target& target);
  std::optional<std::filesystem::path> chosen_campaign(const Target& target) const;
  // An empty share forgets the job.
  void note_progress(const std::string& job, std::optional<double> share);
  Json progress_of(const std::string& job);

  SiteSettings settings_;
  std::atomic_flag ticket_spent_;
  std::mutex progress_lock_;
  std::map<std::string, double> progress_;
};

}  // namespace muster::server
