#pragma once

#include <cstdint>
#include <vector>

#include "blackjack/simulation/machine/split_machine.hpp"

namespace parlor::blackjack {

// One seat's strategy and the rules as a table: a state plus a card's value less one is the index of the next state.
// It is made by playing every sequence of cards through the referee, so it holds no rule of its own.
//
// States are multiples of kValues, in this order:
//   kForReferee            stopped: the referee must play this round
//   kForSplits             stopped: splits() can play it
//   one for each outcome   the round has just ended so; the next card starts another
//   skipping(0)            the same, but the round was played and tallied outside this machine
//   skipping(1 …)          that many more cards belong to such a round
//   first_fork() …         the count decides which state it is
//   first_playing() …      the round waits for a card
class Machine {
 public:
  using State = std::uint16_t;
  // These two lead only to themselves.
  static constexpr State kForReferee = 0;
  static constexpr State kForSplits = kValues;
  static constexpr int kStops = 2;

  struct Fork {
    int hole_tag;  // which the player has not seen, and so must not count
    int count;
    State below, at_or_above;
  };

  Machine(const Plan& plan, const Entrant& entrant);

  const std::vector<Outcome>& outcomes() const { return outcomes_; }
  State skipping(int cards) const { return static_cast<State>(first_skipping_ + cards * kValues); }
  State first_fork() const { return skipping(kLongestRound + 1); }
  State first_playing() const { return first_playing_; }

  bool has_forks() const { return !forks_.empty(); }
  bool is_fork(State state) const { return static_cast<State>(state - first_fork()) < first_playing() - first_fork(); }
  const Fork& fork(State state) const { return forks_[static_cast<State>(state - first_fork()) / kValues]; }
  const SplitMachine& splits() const { return splits_; }

  const State* next() const { return next_.data(); }
  // The state after a round's first four cards, indexed by them as decimal digits.
  const State* after_opening() const { return after_opening_.data(); }

 private:
  // False if there are too many states.
  bool compile(const Plan& plan, Decisions decisions);

  State first_skipping_ = 0;
  State first_playing_ = 0;
  std::vector<Outcome> outcomes_;
  std::vector<Fork> forks_;
  SplitMachine splits_;
  std::vector<State> next_;
  std::vector<State> after_opening_;
};

}  // namespace parlor::blackjack
