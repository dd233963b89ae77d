#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "blackjack/simulation/decisions.hpp"
#include "blackjack/simulation/shoe_batch.hpp"
#include "blackjack/simulation/tally.hpp"

namespace parlor::blackjack {

// Plays the rounds that begin with a split. To remember up to four finished hands would take millions of states, so
// this machine hands out each hand as it is finished. It too is made by playing through the referee.
class SplitMachine {
 public:
  struct Played {
    Outcome outcome;
    int next_row;
  };

  explicit SplitMachine(const Plan& plan) : rules_(plan.rules), bet_(plan.chips_in_unit()) {}

  // Learns to play on from a round whose first two cards have just been split.
  void learn(const Round& round, Decisions& decisions);

  // The round that starts at this row. Nothing if it turns on the count or outlasts the shoe: that is for the referee.
  std::optional<Played> play(ShoeBatch& shoes, int lane, int row) const;

 private:
  struct Step {
    std::uint16_t state;
    std::uint16_t finished_hand;  // its place in finished_hands_, or 0 for none

    friend auto operator<=>(const Step&, const Step&) = default;
  };
  static constexpr std::uint16_t kAllPlayed = 0;
  static constexpr std::uint16_t kForReferee = 1;
  static constexpr std::uint16_t kFirstState = 2;

  std::uint16_t explore(const Round& round, Decisions& decisions);
  Step step(Round round, int value, Decisions& decisions);

  Rules rules_;
  Cents bet_;
  std::array<std::array<std::uint16_t, kValues>, kValues> starts_{};  // by pair and upcard
  Numbering<std::array<Step, kValues>> states_;
  std::unordered_map<std::uint64_t, std::uint16_t> explored_;
  std::array<SeatHand, 64> finished_hands_;  // one for each total, doubled or not
};

}  // namespace parlor::blackjack
