#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/http/message.hpp"
#include "server/routes/route.hpp"

namespace parlor::server {

struct SiteOptions {
  std::string address;  // an IP address or a host's name
  int port;
  bool classroom = false;
  int threads = 1;  // for the lab's jobs, all together
};

// {"error": the reason}, or a sentence for a browser that asked for a page.
Response refusal_response(const Request& request, const Refusal& refusal);

// Everything that the server does, apart from its socket. Any thread may call it.
class Site {
 public:
  explicit Site(const SiteOptions& options);

  // Where the page is. For a class this holds the join code.
  std::string link() const;

  // The refusal, if a request's headers are enough to refuse it. Its body need not have been read.
  std::optional<Response> screen(const Request& request);

  // Screens the request and answers it. Whatever goes wrong becomes a response.
  Response answer(const Request& request);

 private:
  void guard(const Request& request);
  Response route(const Request& request, Visitor& visitor);

  std::vector<std::string> authorities_;
  std::vector<Route> routes_;
  std::optional<Roll> roll_;        // in a classroom
  std::shared_ptr<Visitor> owner_;  // elsewhere
  Commons commons_;
};

}  // namespace parlor::server
