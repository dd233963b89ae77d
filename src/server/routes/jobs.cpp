#include <nlohmann/json.hpp>

#include "server/routes/route.hpp"

namespace parlor::server {
namespace {

Json show_job(const Call& call) { return call.visitor.jobs.find(call.parameter)->view(); }

Json cancel_job(const Call& call) {
  call.body.allow_only({});
  call.visitor.jobs.find(call.parameter)->cancel();
  return show_job(call);
}

}  // namespace

Json start_job(const Call& call, Job::Work work) {
  return {{"job", call.visitor.jobs.start(std::move(work), call.commons.queue)}};
}

std::vector<Route> job_routes() {
  return {{"GET", "/api/jobs/*", show_job}, {"POST", "/api/jobs/*/cancel", cancel_job}};
}

}  // namespace parlor::server
