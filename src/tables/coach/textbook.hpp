#pragma once

#include <memory>

#include "blackjack/game/chart.hpp"

namespace parlor::tables {

// Basic strategy for one set of rules.
struct Textbook {
  blackjack::Chart chart;
  blackjack::Strategy strategy;
  double value;  // of a round from a full shoe, in initial bets
};

// Worked out the first time, and kept. Safe to call on several threads.
std::shared_ptr<const Textbook> textbook(const blackjack::Rules& rules);

}  // namespace parlor::tables
