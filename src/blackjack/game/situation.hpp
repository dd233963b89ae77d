#pragma once

#include "blackjack/game/action.hpp"
#include "blackjack/game/hand.hpp"
#include "blackjack/game/rules.hpp"

namespace parlor::blackjack {

// A question put to a player.
struct Situation {
  Hand hand;
  int upcard;
  ActionSet allowed;
};

// The two questions that come before the play of the hands.
inline constexpr ActionSet kEarlySurrenderOffer = {Action::kSurrender, Action::kDecline};
inline constexpr ActionSet kInsuranceOffer = {Action::kInsure, Action::kDecline};

// What, besides its cards, decides what a hand may do.
struct Circumstances {
  int hands = 1;  // at this seat: more than one after a split
  bool can_pay_another_bet = true;
};

constexpr bool dealer_peeks(const Rules& rules, int upcard) { return rules.peek && (upcard == kAce || upcard == kTen); }

constexpr bool offers_insurance(const Rules& rules, int upcard) { return rules.insurance && upcard == kAce; }

// Early surrender is a question of its own only where insurance or the peek follows. Elsewhere it is a first action.
constexpr bool offers_surrender_first(const Rules& rules, int upcard) {
  return rules.surrender == Surrender::kEarly && (dealer_peeks(rules, upcard) || offers_insurance(rules, upcard));
}

constexpr bool dealer_draws(const Rules& rules, const Hand& dealer) {
  return dealer.total() < 17 + (dealer.soft() & (rules.soft17 == Soft17::kHit));
}

constexpr bool may_double(const Rules& rules, const Hand& hand) {
  if (rules.doubling == Doubling::kAny || rules.doubling == Doubling::kNone) return rules.doubling == Doubling::kAny;
  return hand.total() <= 11 && hand.total() >= (rules.doubling == Doubling::kNineToEleven ? 9 : 10);
}

constexpr bool may_split(const Rules& rules, const Hand& hand, int hands) {
  if (!hand.is_pair() || hands >= rules.split_hands) return false;
  if (hands > 1 && hand.value_at(0) == kAce && !rules.resplit_aces) return false;
  return rules.split_by == SplitBy::kValue || hand.cards()[0].face() == hand.cards()[1].face();
}

// For a hand of two cards or more, at its turn. Empty if it has no choice left and stands by itself.
// After a split, the hand's first card is the one that was split.
constexpr ActionSet allowed_actions(const Rules& rules, const Hand& hand, int upcard, Circumstances seat = {}) {
  if (hand.total() >= kTwentyOne) return {};
  ActionSet allowed = {Action::kStand, Action::kHit};
  if (hand.size() > 2) return allowed;

  const bool after_split = seat.hands > 1;
  const bool splittable = seat.can_pay_another_bet && may_split(rules, hand, seat.hands);
  if (after_split && hand.value_at(0) == kAce && !rules.hit_split_aces) {
    return splittable ? ActionSet{Action::kStand, Action::kSplit} : ActionSet{};
  }
  allowed.add_if(splittable, Action::kSplit);
  allowed.add_if(seat.can_pay_another_bet && may_double(rules, hand) && (!after_split || rules.double_after_split),
                 Action::kDouble);
  allowed.add_if(!after_split && rules.surrender != Surrender::kNone && !offers_surrender_first(rules, upcard),
                 Action::kSurrender);
  return allowed;
}

}  // namespace parlor::blackjack
