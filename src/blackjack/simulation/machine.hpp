#pragma once

#include <cstdint>
#include <vector>

#include "blackjack/simulation/tally.hpp"

namespace parlor::blackjack {

// One seat's strategy and the rules as a table: a state plus a card's value less one is the index of the next state.
// It is made by playing every sequence of cards through the referee, so it holds no rule of its own.
//
// States are multiples of kValues, in this order:
//   one for each outcome   the round has just ended so; the next card starts another
//   skipping(0)            the same, but the referee played the round and has tallied it
//   skipping(1 …)          that many more cards belong to the referee's round
//   handed_over()          the referee must play this round: it has a split, or turns on the count
//   the rest               the round goes on
class Machine {
 public:
  using State = std::uint16_t;
  static constexpr int kOpeningCards = 4;
  static constexpr int kMostSkipped = 127;

  Machine(const Plan& plan, const Strategy& strategy);

  const std::vector<Outcome>& outcomes() const { return outcomes_; }
  State skipping(int cards) const { return static_cast<State>((outcomes_.size() + cards) * kValues); }
  State handed_over() const { return skipping(kMostSkipped + 1); }

  const State* next() const { return next_.data(); }
  // The state after a round's first four cards, indexed by them as decimal digits.
  const State* after_opening() const { return after_opening_.data(); }

 private:
  std::vector<Outcome> outcomes_;
  std::vector<State> next_;
  std::vector<State> after_opening_;
};

}  // namespace parlor::blackjack
