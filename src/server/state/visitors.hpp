#pragma once

#include <chrono>
#include <map>
#include <memory>
#include <mutex>
#include <string>

#include "server/http/message.hpp"
#include "server/limits.hpp"
#include "server/state/jobs.hpp"
#include "server/state/open_games.hpp"
#include "server/state/tokens.hpp"

namespace parlor::server {

// The person who started the server, or one pupil of a class, with their own games and jobs.
struct Visitor {
  explicit Visitor(const Allowance& allowed) : allowance(allowed), jobs(allowed.unfinished_jobs) {}

  const std::string token = random_token();
  const Allowance allowance;
  std::array<OpenGame, kPlaces.size()> games;
  JobList jobs;
};

// The pupils of a class. The join code admits a pupil, who is known from then on by a cookie.
class Roll {
 public:
  // Browsers share cookies among the ports of a host, so the port is part of the cookie's name.
  explicit Roll(int port);

  const std::string& join_code() const { return join_code_; }

  // Throws Refusal unless the request has a pupil's cookie, or asks for the page with the join code.
  void refuse_stranger(const Request& request);
  // The pupil who sent this request, who may be new. Throws Refusal.
  std::shared_ptr<Visitor> admit(const Request& request);
  // The value of the Set-Cookie header by which a pupil is known.
  std::string cookie_for(const Visitor& pupil) const;

 private:
  using Clock = std::chrono::steady_clock;
  struct Entry {
    std::shared_ptr<Visitor> pupil;
    Clock::time_point last_seen;
  };

  std::shared_ptr<Visitor> recognise(const Request& request);

  const std::string cookie_prefix_, join_code_;
  std::mutex mutex_;
  std::map<std::string, Entry, std::less<>> pupils_;  // by token
};

}  // namespace parlor::server
