#pragma once

#include <array>

#include "blackjack/game/chart.hpp"

namespace parlor::blackjack {

// Basic strategy: the chart of the highest exact value on a full shoe. It takes some tens of milliseconds.
Chart best_chart(const Rules& rules);

inline constexpr int kLowestThreshold = 12;
inline constexpr int kHighestThreshold = 20;

// The stand thresholds of the highest exact value on a full shoe, ace first.
std::array<Thresholds, kValues> best_thresholds(const Rules& rules);

}  // namespace parlor::blackjack
