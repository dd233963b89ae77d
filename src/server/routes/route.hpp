#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "server/http/fields.hpp"
#include "server/state/ranking.hpp"
#include "server/state/visitors.hpp"

namespace parlor::server {

// What all visitors share.
struct Commons {
  const bool classroom;
  const int threads_per_job;
  Ranking ranking;
  JobQueue queue;
};

struct Call {
  Commons& commons;
  Visitor& visitor;
  std::string parameter;  // what stood for the path's `*`
  Fields body;
};

struct Route {
  std::string_view method;
  std::string_view path;  // a `*` matches one whole segment
  Json (*answer)(const Call&);
};

// Queues the work as the visitor's, and gives {"job": ID}.
Json start_job(const Call& call, Job::Work work);

std::vector<Route> about_routes();
std::vector<Route> game_routes();
std::vector<Route> analysis_routes();
std::vector<Route> simulation_routes();
std::vector<Route> connect4_routes();
std::vector<Route> job_routes();
std::vector<Route> profile_routes();
std::vector<Route> class_routes();

}  // namespace parlor::server
