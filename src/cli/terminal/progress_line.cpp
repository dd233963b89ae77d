#include "cli/terminal/progress_line.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cmath>

namespace parlor::cli {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view kClearLine = "\r\x1b[K";

std::string time_in_words(double seconds) {
  if (seconds < 100) return fmt::format("{:.0f} s", std::ceil(seconds));
  if (seconds < 6000) return fmt::format("{:.0f} min", seconds / 60);
  return fmt::format("{:.1f} h", seconds / 3600);
}

}  // namespace

ProgressLine::ProgressLine(std::string activity)
    : activity_(std::move(activity)),
      rewrites_line_(isatty(STDERR_FILENO) != 0),
      next_showing_(start_ + (rewrites_line_ ? 400ms : 2000ms)) {}

ProgressLine::~ProgressLine() {
  if (shown_ && rewrites_line_) std::fputs(kClearLine.data(), stderr);
}

Progress ProgressLine::watcher() {
  return [this](double done) {
    if (Clock::now() >= next_showing_) show(done);
    return !interrupted();
  };
}

void ProgressLine::show(double done) {
  const double elapsed = std::chrono::duration<double>(Clock::now() - start_).count();
  std::string text = fmt::format("{}: {:.0f}%", activity_, std::floor(100 * done));
  if (done > 0) text += fmt::format(", {} left", time_in_words(elapsed * (1 - done) / done));
  if (rewrites_line_) {
    fmt::print(stderr, "{}{} (Ctrl-C stops)", kClearLine, text);
  } else {
    fmt::print(stderr, "{}\n", text);
  }
  shown_ = true;
  next_showing_ = Clock::now() + (rewrites_line_ ? 200ms : 10'000ms);
}

}  // namespace parlor::cli
