#include "cli/connect4/search_monitor.hpp"

#include <fmt/core.h>

#include <condition_variable>
#include <utility>

#include "cli/terminal/console.hpp"
#include "cli/terminal/interrupt.hpp"
#include "support/numbers.hpp"

namespace parlor::cli {

SearchMonitor::SearchMonitor(std::string activity)
    : activity_(std::move(activity)), follower_([this](const std::stop_token& done) { follow(done); }) {}

void SearchMonitor::print(std::string_view text) {
  const std::lock_guard lock(screen_);
  line_.clear();
  fmt::print("{}", text);
  flush_output();
}

void SearchMonitor::follow(const std::stop_token& done) {
  constexpr std::chrono::milliseconds kTick(100);
  const int ticks_between_showings = line_.rewrites() ? 4 : 30;
  std::condition_variable_any alarm;
  std::unique_lock lock(screen_);
  std::uint64_t nodes_before = 0;
  for (int busy_ticks = 0; !alarm.wait_for(lock, done, kTick, [&] { return done.stop_requested(); });) {
    if (interrupted()) stop_.request_stop();
    const bool busy = nodes() != nodes_before;
    nodes_before = nodes();
    if (!busy || activity_.empty() || ++busy_ticks % ticks_between_showings != 0) continue;
    line_.show(fmt::format("{}: {} positions searched", activity_, grouped(nodes_before)));
  }
}

}  // namespace parlor::cli
