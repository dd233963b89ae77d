#include "blackjack/simulation/split_machine.hpp"

#include <limits>

namespace parlor::blackjack {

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
  const int state = kFirstState + states_.number_of(steps);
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
  std::uint16_t finished = 0;
  if (current.status != HandStatus::kPlaying) {
    finished = 2 * std::min(current.hand.total(), kTwentyOne + 1) + (current.doubled ? 1 : 0);
    finished_hands_[finished] = current;
  }
  return {round.turn() == Round::kDealer ? kAllPlayed : explore(round, decisions), finished};
}

std::optional<SplitMachine::Played> SplitMachine::play(ShoeBatch& shoes, int lane, int row) const {
  Hand dealer;
  dealer.add(card_worth(shoes.value(lane, row + 1)));
  dealer.add(card_worth(shoes.value(lane, row + 3)));
  std::uint16_t state = starts_[shoes.row(row)[lane]][dealer.value_at(0) - 1];

  std::array<std::uint16_t, kMostSplitHands> finished{};
  int hands = 0;
  for (row += 4; state >= kFirstState && row < shoes.depth(); ++row) {
    const Step step = states_.things()[state - kFirstState][shoes.row(row)[lane]];
    state = step.state;
    finished[hands] = step.finished_hand;
    hands += step.finished_hand != 0 ? 1 : 0;
  }
  if (state != kAllPlayed) return std::nullopt;

  bool played_out = false;
  for (int hand = 0; hand < hands; ++hand) played_out |= makes_dealer_play(rules_, finished_hands_[finished[hand]]);
  for (; played_out && dealer_draws(rules_, dealer); ++row) {
    if (row == shoes.depth()) return std::nullopt;
    dealer.add(card_worth(shoes.value(lane, row)));
  }
  Cents net = 0;
  for (int hand = 0; hand < hands; ++hand) net += settle(rules_, finished_hands_[finished[hand]], bet_, dealer);
  return Played{Outcome::of(net, dealer, played_out), row};
}

}  // namespace parlor::blackjack
