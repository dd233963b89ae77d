#include "cli/terminal/progress_line.hpp"

#include <fmt/core.h>

#include <cmath>

namespace parlor::cli {
namespace {

using namespace std::chrono_literals;

std::string time_in_words(double seconds) {
  if (seconds < 100) return fmt::format("{:.0f} s", std::ceil(seconds));
  if (seconds < 6000) return fmt::format("{:.0f} min", seconds / 60);
  return fmt::format("{:.1f} h", seconds / 3600);
}

}  // namespace

ProgressLine::ProgressLine(std::string activity)
    : activity_(std::move(activity)), next_showing_(start_ + (line_.rewrites() ? 400ms : 2000ms)) {}

Progress ProgressLine::watcher() {
  return [this](double done) {
    if (Clock::now() >= next_showing_) show(done);
    return !interrupted();
  };
}

void ProgressLine::note(std::string_view text) {
  line_.clear();
  fmt::print(stderr, "{}\n", text);
}

void ProgressLine::show(double done) {
  const double elapsed = std::chrono::duration<double>(Clock::now() - start_).count();
  std::string text = fmt::format("{}: {:.0f}%", activity_, std::floor(100 * done));
  if (done > 0) text += fmt::format(", {} left", time_in_words(elapsed * (1 - done) / done));
  line_.show(text);
  next_showing_ = Clock::now() + (line_.rewrites() ? 200ms : 10'000ms);
}

}  // namespace parlor::cli
