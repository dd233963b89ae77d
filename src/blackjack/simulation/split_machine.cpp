#include "blackjack/simulation/split_machine.hpp"

#include <bit>
#include <limits>

namespace parlor::blackjack {

SplitMachine::SplitMachine(const Plan& plan) : rules_(plan.rules), bet_(plan.chips_in_unit()) {
  for (const std::uint16_t state : {kAllPlayed, kForReferee}) {
    ByCard<Step> steps{};
    steps.fill({state});
    states_.number_of(steps);
  }
  for (const int upcard : kUpcards) {
    for (const int hole : kUpcards) {
      dealer_starts_[upcard - 1][hole - 1] = learn_dealer(Hand().with(card_worth(upcard)).with(card_worth(hole)));
    }
  }
}

std::uint8_t SplitMachine::learn_dealer(const Hand& dealer) {
  const std::uint8_t code =
      dealer.is_two_card_21() ? 1 : 2 * std::min(dealer.total(), kTwentyOne + 1) + (dealer.soft() ? 1 : 0);
  if (dealer_hands_[code].size() > 0) return code;
  dealer_hands_[code] = dealer;
  dealer_draws_[code] = dealer_draws(rules_, dealer);
  for (int value = kAce; value <= kTen; ++value) {
    dealer_next_[code][value - 1] = dealer_draws_[code] ? learn_dealer(dealer.with(card_worth(value))) : code;
  }
  return code;
}

std::uint8_t SplitMachine::learn_finished(const SeatHand& finished) {
  const std::uint8_t code = 2 * std::min(finished.hand.total(), kTwentyOne + 1) + (finished.doubled ? 1 : 0);
  // No hand ties with a bust dealer, so a zero there means that this one is new.
  if (gains_[2 * (kTwentyOne + 1)][code] != 0) return code;
  makes_dealer_play_[code] = makes_dealer_play(rules_, finished);
  for (int dealer = 0; dealer < kCodes; ++dealer) {
    gains_[dealer][code] = static_cast<std::int16_t>(settle(rules_, finished, bet_, dealer_hands_[dealer]));
  }
  return code;
}

void SplitMachine::learn(const Round& round, Decisions& decisions) {
  std::uint16_t& start = starts_[round.seats()[0].hands()[0].hand.value_at(0) - 1][round.upcard() - 1];
  if (start == 0) start = explore(round, decisions);
}

std::uint16_t SplitMachine::explore(const Round& round, Decisions& decisions) {
  const Seat& seat = round.seats()[0];
  const SeatHand& current = seat.hands()[round.hand_in_turn()];
  const bool drawing = current.hand.size() > 1 && !current.doubled;
  std::uint64_t key = drawing ? decisions.future_of(current.hand, round.upcard()) : current.hand.hard_total();
  for (const int part :
       {current.hand.value_at(0), round.upcard(), seat.hand_count, round.hand_in_turn(), static_cast<int>(drawing),
        static_cast<int>(current.doubled), static_cast<int>(current.hand.soft())}) {
    key = key * 16 + part;
  }
  if (const auto known = explored_.find(key); known != explored_.end()) return known->second;

  std::array<Step, kValues> steps{};
  for (int value = kAce; value <= kTen; ++value) steps[value - 1] = step(round, value, decisions);
  const int state = states_.number_of(steps);
  return explored_[key] = state <= std::numeric_limits<std::uint16_t>::max() ? state : kForReferee;
}

SplitMachine::Step SplitMachine::step(Round round, int value, Decisions& decisions) {
  const SeatHand& current = round.seats()[0].slots[round.hand_in_turn()];
  round.deal(card_worth(value));
  while (round.need() == Round::Need::kAction) {
    const std::vector<Decisions::FromCount> actions = decisions.at(round.situation());
    if (actions.size() != 1) return {kForReferee};
    round.act(actions[0].action);
  }
  const std::uint8_t finished = current.status == HandStatus::kPlaying ? 0 : learn_finished(current);
  return {round.turn() == Round::kDealer ? kAllPlayed : explore(round, decisions), finished};
}

// It takes several cards at a time and ignores those it does not need, which is quicker than guessing when to stop.
std::optional<SplitMachine::Played> SplitMachine::play(ShoeBatch& shoes, int lane, int row) const {
  constexpr int kPlayerCardsAtOnce = 6;
  constexpr int kDealerCardsAtOnce = 3;
  const LaneRow* rows = &shoes.row(0);
  const int upcard = rows[row + 1][lane];
  int dealer = dealer_starts_[upcard][rows[row + 3][lane]];
  int state = starts_[rows[row][lane]][upcard];
  row += 4;

  std::uint32_t finished = 0;  // a byte for each hand
  while (state > kForReferee) {
    if (!shoes.has_rows(row + kPlayerCardsAtOnce)) return std::nullopt;
#pragma GCC unroll 6
    for (const LaneRow& cards : std::span(rows + row, kPlayerCardsAtOnce)) {
      const Step step = states_.things()[state][cards[lane]];
      row += static_cast<int>(state > kForReferee);
      finished = finished << 8 * static_cast<int>(step.finished_hand != 0) | step.finished_hand;
      state = step.state;
    }
  }
  if (state == kForReferee) return std::nullopt;
  const auto hands = std::bit_cast<std::array<std::uint8_t, kMostSplitHands>>(finished);

  bool played_out = false;
#pragma GCC unroll 4
  for (const int hand : hands) played_out |= makes_dealer_play_[hand];
  for (bool drawing = played_out; drawing; drawing = dealer_draws_[dealer]) {
    if (!shoes.has_rows(row + kDealerCardsAtOnce)) return std::nullopt;
#pragma GCC unroll 3
    for (const LaneRow& cards : std::span(rows + row, kDealerCardsAtOnce)) {
      row += static_cast<int>(dealer_draws_[dealer]);
      dealer = dealer_next_[dealer][cards[lane]];
    }
  }
  int net = 0;
#pragma GCC unroll 4
  for (const int hand : hands) net += gains_[dealer][hand];
  return Played{Outcome::of(net, upcard + 1, played_out, dealer_hands_[dealer].bust()), row};
}

}  // namespace parlor::blackjack
