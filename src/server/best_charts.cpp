#include "server/best_charts.hpp"

#include "blackjack/exact/best_chart.hpp"

namespace parlor::server {

blackjack::Chart BestCharts::of(const blackjack::Rules& rules) {
  constexpr std::size_t kMostKept = 64;
  std::unique_lock lock(mutex_);
  for (const auto& [kept_rules, chart] : kept_) {
    if (kept_rules == rules) return chart;
  }
  lock.unlock();
  const blackjack::Chart chart = blackjack::best_chart(rules);
  lock.lock();
  if (kept_.size() == kMostKept) kept_.pop_front();
  kept_.emplace_back(rules, chart);
  return chart;
}

}  // namespace parlor::server
