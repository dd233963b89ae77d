#include "blackjack/simulation/machine/dealer_machine.hpp"

#include <algorithm>
#include <initializer_list>

#include "blackjack/game/situation.hpp"

namespace parlor::blackjack {
namespace {

Hand hand_worth(std::initializer_list<int> values) {
  Hand hand;
  for (const int value : values) hand.add(card_worth(value));
  return hand;
}

int dealers_state(const Rules& rules, const Hand& dealer) {
  constexpr int kLowestHard = 4, kLowestSoft = 12;
  if (dealer.is_two_card_21()) return DealerMachine::kNatural;
  if (!dealer_draws(rules, dealer)) return std::min(dealer.total() - kLowestDealersEnd, DealerMachine::kNatural - 1);
  return DealerMachine::kEnds + dealer.total() - kLowestHard + (dealer.soft() ? kLowestDealersEnd - kLowestSoft : 0);
}

}  // namespace

const std::array<Hand, DealerMachine::kEnds>& DealerMachine::ends() {
  static const std::array<Hand, kEnds> kHands = {
      hand_worth({kTen, 7}),    hand_worth({kTen, 8}),    hand_worth({kTen, 9}),    hand_worth({kTen, kTen}),
      hand_worth({kTen, 6, 5}), hand_worth({kTen, 6, 6}), hand_worth({kTen, 6, 7}), hand_worth({kAce, kTen})};
  return kHands;
}

DealerMachine::DealerMachine(const Rules& rules) : steps_(std::size_t{kStates} * kTriples) {
  // Every state that draws is that of some two cards.
  std::array<Hand, kStates> hands;
  std::ranges::copy(ends(), hands.begin());
  for (const int upcard : kUpcards) {
    for (const int hole : kUpcards) {
      const Hand hand = hand_worth({upcard, hole});
      const int state = starts_[upcard - 1][hole - 1] = dealers_state(rules, hand);
      hands[state] = hand;
    }
  }
  for (int from = 0; from < kStates; ++from) {
    for (int triple = 0; triple < kTriples && hands[from].size() > 0; ++triple) {
      Hand hand = hands[from];
      for (const int card : cards_in(triple)) {
        if (dealer_draws(rules, hand)) hand.add(card_worth(card + 1));
      }
      const int drawn = hand.size() - hands[from].size();
      steps_[from * kTriples + triple].code = dealers_state(rules, hand) * (kCardsInTriple + 1) + drawn;
    }
  }
}

}  // namespace parlor::blackjack
