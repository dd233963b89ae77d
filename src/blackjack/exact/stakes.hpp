#pragma once

#include <cstdint>

#include "blackjack/game/prizes.hpp"

// A hand is valued stake by stake: what comes back, less what the stake costs. A bust pays back nothing.
namespace parlor::blackjack {

enum class StakeKind : std::uint8_t {
  kOwn,
  kSheltered,  // the player's, but a dealer's natural cannot take it: it is returned, or after a peek never made
  kFree,
};

// The stake of a double, or of the new hand of a split.
constexpr StakeKind added_stake(const Rules& rules, bool free) {
  if (free) return StakeKind::kFree;
  return rules.peek || rules.natural_takes == NaturalTakes::kOriginal ? StakeKind::kSheltered : StakeKind::kOwn;
}

// The chance of some event, and the part of it in which the dealer has a natural.
struct Chances {
  double all = 1;
  double natural = 0;
};

constexpr double cost_of(StakeKind stake, Chances chances) {
  return stake == StakeKind::kFree ? 0 : chances.all - (stake == StakeKind::kSheltered ? chances.natural : 0);
}

// Whether a finished hand is ever paid by some other rule than comparing it with the dealer's.
constexpr bool is_paid_specially(const Rules& rules, const Hand& hand) {
  // After a peek, no hand draws to 21 against a natural.
  const bool ties_a_natural = !rules.peek && rules.dealer_natural == DealerNatural::kTies;
  return wins_outright(rules, hand) || (ties_a_natural && hand.total() == kTwentyOne);
}

// What such a rule pays back for a stake of one. Only a hand that does not win outright is compared as well.
inline double special_payback(const Rules& rules, const Hand& hand, StakeKind stake, bool doubled, Chances chances) {
  const bool wins = wins_at_21(rules, hand);
  const double prize = !doubled && wins ? mean_prize_for(rules, hand) : 1;
  const double won = wins_outright(rules, hand) ? chances.all - chances.natural : 0;
  const double payback = (stake == StakeKind::kFree ? prize : prize + 1) * won;
  if (rules.peek || hand.total() != kTwentyOne) return payback;
  const bool returned = stake == StakeKind::kOwn && (wins || rules.dealer_natural == DealerNatural::kTies);
  return payback + chances.natural * ((wins ? prize : 0) + (returned ? 1 : 0));
}

}  // namespace parlor::blackjack
