#include "server/site.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "parlor/error.hpp"
#include "server/http/guards.hpp"
#include "server/http/page_files.hpp"
#include "support/text.hpp"

namespace parlor::server {
namespace {

constexpr int kDefaultHttpPort = 80;

std::vector<std::string> authorities_of(const SiteOptions& options) {
  const bool is_ipv6 = options.address.find(':') != std::string::npos;
  std::vector<std::string> hosts = {lower(is_ipv6 ? "[" + options.address + "]" : options.address)};
  if (options.address == "127.0.0.1") hosts.emplace_back("localhost");
  std::vector<std::string> authorities;
  for (const std::string& host : hosts) {
    authorities.push_back(fmt::format("{}:{}", host, options.port));
    if (options.port == kDefaultHttpPort) authorities.push_back(host);
  }
  return authorities;
}

// If the path fits the pattern: what stands for its `*`, or "" where it has none.
std::optional<std::string> match(std::string_view pattern, std::string_view path) {
  const std::vector<std::string_view> wanted = split(pattern, "/"), given = split(path, "/");
  if (wanted.size() != given.size()) return std::nullopt;
  std::string parameter;
  for (std::size_t segment = 0; segment < wanted.size(); ++segment) {
    if (wanted[segment] == "*") {
      parameter = given[segment];
    } else if (wanted[segment] != given[segment]) {
      return std::nullopt;
    }
  }
  return parameter;
}

// For the exception that is being handled.
Response failure_response(const Request& request) {
  try {
    throw;
  } catch (const Refusal& refusal) {
    return refusal_response(request, refusal);
  } catch (const InputError& error) {
    return refusal_response(request, {Status::kBadRequest, error.what()});
  } catch (const std::exception& error) {
    return refusal_response(request, {Status::kFailed, error.what()});
  }
}

// A class gets a worker for each thread, so that no pupil's job takes them all. The owner's jobs each use every
// thread, and two may run at once, so that a short one need not wait for a long one.
Commons commons_for(const SiteOptions& options) {
  return {.classroom = options.classroom,
          .threads_per_job = options.classroom ? 1 : options.threads,
          .queue = JobQueue(options.classroom ? options.threads : 2)};
}

}  // namespace

Response refusal_response(const Request& request, const Refusal& refusal) {
  // A person who has followed a link should not be shown JSON.
  const bool for_person = request.header("accept").value_or("").starts_with("text/html");
  Response response =
      for_person ? Response{.type = "text/plain; charset=utf-8", .body = fmt::format("Sorry, {}.\n", refusal.what())}
                 : json_response({{"error", refusal.what()}});
  response.status = refusal.status();
  add_security_headers(response);
  return response;
}

Site::Site(const SiteOptions& options) : authorities_(authorities_of(options)), commons_(commons_for(options)) {
  for (const auto& group : {about_routes(), game_routes(), analysis_routes(), simulation_routes(), connect4_routes(),
                            job_routes(), options.classroom ? class_routes() : profile_routes()}) {
    routes_.insert(routes_.end(), group.begin(), group.end());
  }
  if (options.classroom) {
    roll_.emplace(options.port);
  } else {
    owner_ = std::make_shared<Visitor>(kOwnerAllowance);
  }
}

std::string Site::link() const {
  return fmt::format("http://{}/{}", authorities_.front(), roll_ ? "?join=" + roll_->join_code() : "");
}

void Site::guard(const Request& request) {
  refuse_foreign(request, authorities_);
  if (roll_) roll_->refuse_stranger(request);
  if (request.method != "GET" && request.method != "POST") {
    throw Refusal(Status::kWrongMethod, "this server takes only GET and POST");
  }
  refuse_unbounded_body(request);
}

std::optional<Response> Site::screen(const Request& request) try {
  guard(request);
  return std::nullopt;
} catch (const std::exception&) {
  return failure_response(request);
}

Response Site::answer(const Request& request) try {
  guard(request);
  const std::shared_ptr<Visitor> visitor = roll_ ? roll_->admit(request) : owner_;
  Response response = route(request, *visitor);
  if (roll_ && request.path == "/") response.headers["set-cookie"] = roll_->cookie_for(*visitor);
  add_security_headers(response);
  return response;
} catch (const std::exception&) {
  return failure_response(request);
}

Response Site::route(const Request& request, Visitor& visitor) {
  if (request.method == "GET") {
    if (auto file = page_file(request.path)) return *std::move(file);
  }
  for (const Route& candidate : routes_) {
    if (candidate.method != request.method) continue;
    if (const auto parameter = match(candidate.path, request.path)) {
      return json_response(candidate.answer({commons_, visitor, *parameter, Fields::parse(request.body)}));
    }
  }
  throw Refusal(Status::kNotFound, fmt::format("there is no route {} {}", request.method, quote(request.path)));
}

}  // namespace parlor::server
