#include <nlohmann/json.hpp>

#include "fuzzer.hpp"
#include "server/site.hpp"

// Each line is a path to GET, or a path, a space and a body to POST, in which # stands for the latest revision.
// They go to a new site with no socket. As a class with no threads, it writes no profile and only queues its jobs.
void parlor::fuzz::try_input(std::string_view input) {
  server::Site site({.address = "127.0.0.1", .port = 80, .classroom = true, .threads = 0});
  server::Headers headers = {{"host", "127.0.0.1"}, {"content-type", "application/json"}};
  const std::string link = site.link();
  const server::Response welcome = site.answer({"GET", "/", headers, "", link.substr(link.find('=') + 1)});
  headers["cookie"] = welcome.headers.at("set-cookie");

  std::string revision = "0";
  for (const std::string_view line : split(input, "\n")) {
    const std::string path(line.substr(0, line.find(' ')));
    std::string body(line.substr(path.size()));
    if (const std::size_t mark = body.find('#'); mark != std::string::npos) body.replace(mark, 1, revision);
    headers["content-length"] = std::to_string(body.size());
    const server::Response response = site.answer({body.empty() ? "GET" : "POST", path, headers, body});
    assert(response.status != server::Status::kFailed);
    if (!response.type.starts_with("application/json")) continue;
    const Json answer = Json::parse(response.body);
    assert(response.status == server::Status::kOk || answer.at("error").is_string());
    if (answer.contains("revision")) revision = to_text(answer["revision"]);
  }
}
