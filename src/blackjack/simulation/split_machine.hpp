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

  explicit SplitMachine(const Plan& plan);

  // Learns to play on from a round whose first two cards have just been split.
  void learn(const Round& round, Decisions& decisions);

  // The round that starts at this row. Nothing if it turns on the count or outlasts the shoe: that is for the referee.
  std::optional<Played> play(ShoeBatch& shoes, int lane, int row) const;

 private:
  // A hand that is finished, or the dealer's, is known by a code below this. No hand has the code 0.
  static constexpr int kCodes = 48;

  struct Step {
    std::uint16_t state;
    std::uint16_t finished_hand;  // its code, or 0

    friend auto operator<=>(const Step&, const Step&) = default;
  };
  // These two lead only to themselves.
  static constexpr std::uint16_t kAllPlayed = 0;
  static constexpr std::uint16_t kForReferee = 1;

  std::uint8_t learn_dealer(const Hand& dealer);
  std::uint8_t learn_finished(const SeatHand& finished);
  std::uint16_t explore(const Round& round, Decisions& decisions);
  Step step(Round round, int value, Decisions& decisions);

  template <class Entry>
  using ByCard = std::array<Entry, kValues>;

  Rules rules_;
  Cents bet_;
  ByCard<ByCard<std::uint16_t>> starts_{};  // by pair and upcard
  Numbering<ByCard<Step>> states_;
  std::unordered_map<std::uint64_t, std::uint16_t> explored_;

  ByCard<ByCard<std::uint8_t>> dealer_starts_{};  // by upcard and hole card
  std::array<Hand, kCodes> dealer_hands_;
  std::array<ByCard<std::uint8_t>, kCodes> dealer_next_{};  // a hand that stands leads to itself
  std::array<bool, kCodes> dealer_draws_{};
  std::array<bool, kCodes> makes_dealer_play_{};
  std::array<std::array<std::int16_t, kCodes>, kCodes> gains_{};  // by the dealer's hand and the player's
};

}  // namespace parlor::blackjack
