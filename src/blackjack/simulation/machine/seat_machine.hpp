#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "blackjack/simulation/machine/seat_graph.hpp"

namespace parlor::blackjack {

// A seat's graph as a table that is given three cards at once, and ignores those that the hand does not draw.
// That is quicker than guessing where it will stop. A step is one byte, so that the usual ones stay in the cache.
class SeatMachine {
 public:
  // Where a hand is. From kFirstStop on, it needs more than cards, and no step finishes it.
  using State = std::uint16_t;
  static constexpr State kNowhere = 0;  // no step from here finishes, so the round is left to the referee
  static constexpr State kFirstStop = 1500;
  static constexpr int kMostEndings = 64;

  struct Step {
    std::uint8_t code;  // zero if three cards do not finish the hand

    constexpr unsigned ending() const { return code % kMostEndings; }
    // The cards drawn, as a difference of spots.
    constexpr unsigned drawn() const { return (code & ~(kMostEndings - 1U)) * (kLanes / kMostEndings); }
  };

  using ByCard = std::array<State, kValues>;

  // As in the graph, but `then` is kNowhere after the last hand.
  struct Split {
    ByCard second_card;
    State then;
  };
  struct Fork {
    bool at_deal;
    int count;
    State below, at_or_above;
  };

  // A state that draws has a step for each triple, and any other has just one.
  struct StepRow {
    std::uint32_t first = 0, mask = 0;

    std::uint32_t place_of(Triple cards) const { return first + (cards & mask); }
  };

  explicit SeatMachine(const SeatGraph& graph);

  // By the triple of first card, upcard and second card, plus kTriples if the dealer has a natural.
  const State* openings() const { return openings_.data(); }

  // Loading a step may have to wait for memory, so a caller with many hands finds all their places first.
  const StepRow& row(State state) const { return rows_[state]; }
  const Step* steps() const { return steps_.data(); }
  Step step(State state, Triple cards) const { return steps_[row(state).place_of(cards)]; }
  // For the hand that a step does not finish.
  State after(State state, int card) const { return after_card_[state][card]; }

  bool is_split(State state) const { return state >= kFirstStop && state < first_fork_; }
  bool is_fork(State state) const { return state >= first_fork_; }
  const Split& split(State state) const { return splits_[state - kFirstStop]; }
  const Fork& fork(State state) const { return forks_[state - first_fork_]; }
  std::size_t first_fork() const { return first_fork_; }
  const std::vector<Fork>& forks() const { return forks_; }

  // The first gains nothing and stands for no hand.
  const std::vector<HandEnding>& endings() const { return endings_; }
  bool makes_dealer_play(unsigned ending) const { return (making_dealer_play_ >> ending & 1) != 0; }

 private:
  class Maker;

  std::vector<StepRow> rows_;
  std::vector<State> openings_;
  std::vector<Step> steps_;
  std::vector<ByCard> after_card_;
  std::vector<Split> splits_;
  std::vector<Fork> forks_;
  std::size_t first_fork_;
  std::vector<HandEnding> endings_ = {HandEnding{}};
  std::uint64_t making_dealer_play_ = 0;  // a bit for each ending
};

}  // namespace parlor::blackjack
