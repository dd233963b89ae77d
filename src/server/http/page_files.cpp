#include "server/http/page_files.hpp"

#include <array>

namespace parlor::embedded {
std::string_view index_html(), app_js(), worker_js(), app_css(), sprites_css(), font_woff2();
std::string_view sprites_png(), felt_png(), board_png(), icon_png();
}  // namespace parlor::embedded

namespace parlor::server {
namespace {

constexpr const char* kPolicyHeader = "content-security-policy";
constexpr const char* kPagePolicy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self'; "
    "worker-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
// The worker runs a user's JavaScript, so it may evaluate text, and may reach nothing.
constexpr const char* kWorkerPolicy = "default-src 'none'; script-src 'unsafe-eval'";

struct PageFile {
  std::string_view path;
  const char* type;
  std::string_view (*bytes)();
  const char* policy = kPagePolicy;
};

constexpr std::array<PageFile, 10> kPageFiles = {{
    {"/", "text/html; charset=utf-8", embedded::index_html},
    {"/app.js", "text/javascript; charset=utf-8", embedded::app_js},
    {"/worker.js", "text/javascript; charset=utf-8", embedded::worker_js, kWorkerPolicy},
    {"/app.css", "text/css; charset=utf-8", embedded::app_css},
    {"/sprites.css", "text/css; charset=utf-8", embedded::sprites_css},
    {"/font.woff2", "font/woff2", embedded::font_woff2},
    {"/sprites.png", "image/png", embedded::sprites_png},
    {"/felt.png", "image/png", embedded::felt_png},
    {"/board.png", "image/png", embedded::board_png},
    {"/icon.png", "image/png", embedded::icon_png},
}};

}  // namespace

std::optional<Response> page_file(std::string_view path) {
  for (const PageFile& file : kPageFiles) {
    if (file.path != path) continue;
    return Response{.type = file.type, .body = std::string(file.bytes()), .headers = {{kPolicyHeader, file.policy}}};
  }
  return std::nullopt;
}

void add_security_headers(Response& response) {
  response.headers.insert({
      {kPolicyHeader, kPagePolicy},
      {"cache-control", "no-store"},
      {"cross-origin-resource-policy", "same-origin"},
      {"referrer-policy", "same-origin"},
      {"x-content-type-options", "nosniff"},
  });
}

}  // namespace parlor::server
