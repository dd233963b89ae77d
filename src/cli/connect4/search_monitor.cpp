#include "cli/connect4/search_monitor.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <condition_variable>
#include <cstdio>
#include <system_error>
#include <utility>

#include "cli/terminal/interrupt.hpp"
#include "support/numbers.hpp"

namespace parlor::cli {

SearchMonitor::SearchMonitor(std::string activity)
    : activity_(std::move(activity)), follower_([this](const std::stop_token& done) { follow(done); }) {}

SearchMonitor::~SearchMonitor() {
  follower_.request_stop();
  follower_.join();
  clear_line();
}

void SearchMonitor::print(std::string_view text) {
  const std::lock_guard lock(screen_);
  clear_line();
  fmt::print("{}", text);
  if (std::fflush(stdout) != 0) throw std::system_error(errno, std::generic_category(), "cannot write the output");
}

void SearchMonitor::follow(const std::stop_token& done) {
  constexpr std::chrono::milliseconds kTick(100);
  const bool rewrites_line = isatty(STDERR_FILENO) != 0;
  const int ticks_between_showings = rewrites_line ? 4 : 30;
  std::condition_variable_any alarm;
  std::unique_lock lock(screen_);
  std::uint64_t nodes_before = 0;
  for (int busy_ticks = 0; !alarm.wait_for(lock, done, kTick, [&] { return done.stop_requested(); });) {
    if (interrupted()) stop_.request_stop();
    const bool busy = nodes() != nodes_before;
    nodes_before = nodes();
    if (!busy || activity_.empty() || ++busy_ticks % ticks_between_showings != 0) continue;
    const std::string text = fmt::format("{}: {} positions searched", activity_, grouped(nodes_before));
    std::fprintf(stderr, rewrites_line ? "\r\x1b[K%s (Ctrl-C stops)" : "%s\n", text.c_str());
    line_shown_ = rewrites_line;
  }
}

void SearchMonitor::clear_line() {
  if (std::exchange(line_shown_, false)) std::fputs("\r\x1b[K", stderr);
}

}  // namespace parlor::cli
