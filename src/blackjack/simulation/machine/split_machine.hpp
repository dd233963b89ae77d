#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "blackjack/simulation/machine/decisions.hpp"
#include "blackjack/simulation/shoes/lanes.hpp"
#include "blackjack/simulation/tally.hpp"

namespace parlor::blackjack {

// Plays the rounds that begin with a split. To remember up to four finished hands would take millions of states, so
// this machine hands out each hand as it is finished. It too is made by playing through the referee.
//
// It takes several cards at a time and ignores those it does not need, which is quicker than guessing when to stop.
class SplitMachine {
 public:
  static constexpr int kCardsAtOnce = 6;

  // What one card does, in one word, so that a sum of steps says what they all did. From the lowest bits up: a byte for
  // each hand, with its code if the card finished it; a byte to count the card; a byte to count the hands that make
  // the dealer play; the next state.
  using Step = std::uint64_t;

  struct Hands {
    Step sum;
    std::size_t state;
  };

  struct Played {
    int outcome;  // its place in outcomes()
    int cards;    // 0 for a round that it leaves to the referee, such as one that turns on the count
  };

  explicit SplitMachine(const Plan& plan);

  // Learns to play on from a round whose first two cards have just been split.
  void learn(const Round& round, Decisions& decisions);

  const std::vector<Outcome>& outcomes() const { return outcomes_; }
  // A round is played in two parts. The first is a chain of slow lookups with no branch, so the processor can overlap
  // those of several rounds.
  Hands begin(Column round) const { return draw(round.from(kOpeningCards), {0, starts_[round[0]][round[1]]}); }
  Played finish(Column round, Hands hands) const;

 private:
  static constexpr int kCardsShift = 32, kLiveHandsShift = 40, kStateShift = 48;

  // States are multiples of kValues. These two lead only to themselves.
  static constexpr std::uint16_t kAllPlayed = 0;
  static constexpr std::uint16_t kForReferee = kValues;

  // A hand that is finished, or the dealer's, is known by a code: twice its total, plus one if it is doubled or the
  // dealer's is soft. The dealer's natural is 1, and no hand is 0.
  static constexpr int kBustCode = 2 * (kTwentyOne + 1);
  static constexpr int kCodes = 48;

  static constexpr int kMostBets = 2 * kMostSplitHands;
  static constexpr int outcome_number(int bets, int upcard, Outcome::Dealer dealer) {
    return ((bets + kMostBets) * kValues + upcard - 1) * Outcome::kDealerEnds + static_cast<int>(dealer);
  }

  template <class Entry>
  using ByCard = std::array<Entry, kValues>;

  Hands draw(Column cards, Hands hands) const;

  std::uint16_t state_with(const ByCard<Step>& steps);
  std::uint8_t learn_dealer(const Hand& dealer);
  std::uint8_t learn_finished(const SeatHand& finished);
  std::uint16_t explore(const Round& round, Decisions& decisions);
  Step step(Round round, int value, Decisions& decisions);

  Rules rules_;
  std::vector<Outcome> outcomes_;
  ByCard<ByCard<std::uint16_t>> starts_{};  // by pair and upcard
  std::vector<Step> steps_;                 // by state plus card
  Numbering<ByCard<Step>> states_;
  std::unordered_map<std::uint64_t, std::uint16_t> explored_;

  ByCard<ByCard<std::uint8_t>> dealer_starts_{};  // by upcard and hole card
  std::array<Hand, kCodes> dealer_hands_;
  ByCard<std::array<std::uint8_t, kCodes>> dealer_next_{};  // a hand that stands leads to itself
  std::array<bool, kCodes> dealer_draws_{};
  // In bets, of which a split hand gains a whole number. By the dealer's hand and the player's.
  std::array<std::array<std::int8_t, kCodes>, kCodes> gains_{};
};

inline SplitMachine::Hands SplitMachine::draw(Column cards, Hands hands) const {
#pragma GCC unroll 6
  for (int card = 0; card < kCardsAtOnce; ++card) {
    const Step step = steps_[hands.state + cards[card]];
    hands = {hands.sum + step, step >> kStateShift};
  }
  return hands;
}

inline SplitMachine::Played SplitMachine::finish(Column round, Hands hands) const {
  constexpr int kDealerCardsAtOnce = 3;
  const auto byte_at = [&](int shift) { return static_cast<std::uint8_t>(hands.sum >> shift); };
  while (hands.state > kForReferee) hands = draw(round.from(kOpeningCards + byte_at(kCardsShift)), hands);
  if (hands.state == kForReferee) return {};

  const bool played_out = byte_at(kLiveHandsShift) > 0;
  std::size_t dealer = dealer_starts_[round[1]][round[3]];
  int dealt = kOpeningCards + byte_at(kCardsShift);
  for (bool drawing = played_out; drawing; drawing = dealer_draws_[dealer]) {
    const Column cards = round.from(dealt);
#pragma GCC unroll 3
    for (int card = 0; card < kDealerCardsAtOnce; ++card) {
      dealt += static_cast<int>(dealer_draws_[dealer]);
      dealer = dealer_next_[cards[card]][dealer];
    }
  }
  int bets = 0;
#pragma GCC unroll 4
  for (int hand = 0; hand < kMostSplitHands; ++hand) bets += gains_[dealer][byte_at(8 * hand)];
  return {outcome_number(bets, round[1] + 1, Outcome::dealer_that(played_out, dealer >= kBustCode)), dealt};
}

}  // namespace parlor::blackjack
