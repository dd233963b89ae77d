#pragma once

#include <deque>
#include <mutex>
#include <utility>

#include "blackjack/game/chart.hpp"

namespace parlor::server {

// The best charts of the latest rules asked about, so that a click in the chart editor need not wait for one.
class BestCharts {
 public:
  blackjack::Chart of(const blackjack::Rules& rules);

 private:
  std::mutex mutex_;
  std::deque<std::pair<blackjack::Rules, blackjack::Chart>> kept_;  // oldest first
};

}  // namespace parlor::server
