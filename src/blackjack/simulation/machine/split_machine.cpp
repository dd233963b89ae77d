#include "blackjack/simulation/machine/split_machine.hpp"

#include <limits>

namespace parlor::blackjack {

SplitMachine::SplitMachine(const Plan& plan)
    : rules_(plan.rules), outcomes_(outcome_number(kMostBets + 1, kAce, Outcome::Dealer::kDidNotPlay)) {
  for (const Step state : {kAllPlayed, kForReferee}) {
    ByCard<Step> steps{};
    steps.fill(state << kStateShift);
    state_with(steps);
  }
  for (const std::uint8_t upcard : kUpcards) {
    for (int bets = -kMostBets; bets <= kMostBets; ++bets) {
      for (int end = 0; end < Outcome::kDealerEnds; ++end) {
        const auto dealer = static_cast<Outcome::Dealer>(end);
        outcomes_[outcome_number(bets, upcard, dealer)] = {bets * plan.chips_in_unit(), upcard, dealer};
      }
    }
    for (const int hole : kUpcards) {
      dealer_starts_[upcard - 1][hole - 1] = learn_dealer(Hand().with(card_worth(upcard)).with(card_worth(hole)));
    }
  }
}

std::uint16_t SplitMachine::state_with(const ByCard<Step>& steps) {
  const std::size_t state = states_.number_of(steps) * std::size_t{kValues};
  if (state > std::numeric_limits<std::uint16_t>::max()) return kForReferee;
  if (state == steps_.size()) steps_.insert(steps_.end(), steps.begin(), steps.end());
  return state;
}

std::uint8_t SplitMachine::learn_dealer(const Hand& dealer) {
  const std::uint8_t code =
      dealer.is_two_card_21() ? 1 : 2 * std::min(dealer.total(), kTwentyOne + 1) + (dealer.soft() ? 1 : 0);
  if (dealer_hands_[code].size() > 0) return code;
  dealer_hands_[code] = dealer;
  dealer_draws_[code] = dealer_draws(rules_, dealer);
  for (int value = kAce; value <= kTen; ++value) {
    dealer_next_[value - 1][code] = dealer_draws_[code] ? learn_dealer(dealer.with(card_worth(value))) : code;
  }
  return code;
}

std::uint8_t SplitMachine::learn_finished(const SeatHand& finished) {
  const std::uint8_t code = 2 * std::min(finished.hand.total(), kTwentyOne + 1) + (finished.doubled ? 1 : 0);
  // No hand ties with a bust dealer, so a zero there means that this one is new.
  if (gains_[kBustCode][code] != 0) return code;
  for (int dealer = 0; dealer < kCodes; ++dealer) {
    gains_[dealer][code] = static_cast<std::int8_t>(settle(rules_, finished, 1, dealer_hands_[dealer]));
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

  ByCard<Step> steps{};
  for (int value = kAce; value <= kTen; ++value) steps[value - 1] = step(round, value, decisions);
  return explored_[key] = state_with(steps);
}

SplitMachine::Step SplitMachine::step(Round round, int value, Decisions& decisions) {
  const int hand = round.hand_in_turn();
  const SeatHand& current = round.seats()[0].slots[hand];
  round.deal(card_worth(value));
  while (round.need() == Round::Need::kAction) {
    const std::vector<Decisions::FromCount> actions = decisions.at(round.situation());
    if (actions.size() != 1) return Step{kForReferee} << kStateShift;
    round.act(actions[0].action);
  }
  const Step state = round.turn() == Round::kDealer ? kAllPlayed : explore(round, decisions);
  const Step taken = state << kStateShift | Step{1} << kCardsShift;
  if (current.status == HandStatus::kPlaying) return taken;
  return taken | Step{learn_finished(current)} << 8 * hand |
         Step{makes_dealer_play(rules_, current)} << kLiveHandsShift;
}

}  // namespace parlor::blackjack
