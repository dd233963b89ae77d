#pragma once

#include <array>
#include <span>
#include <vector>

#include "blackjack/exact/dealer_tree.hpp"
#include "blackjack/exact/taken.hpp"

namespace parlor::blackjack {

// How the dealer's hand ends, if it is played out. The chances add up to one.
struct DealerOdds {
  std::array<double, kDealerTotals> totals{};  // 17 to 21, without naturals
  double natural = 0;
  double bust = 0;
};

// In both of these, the upcard is no longer in the shoe.

DealerOdds dealer_odds(const Rules& rules, const Composition& shoe, int upcard);

// For each hand, what comes back on average for a stake of one if it stands: two for a win, one for a push.
std::vector<double> standing_paybacks(const Rules& rules, const Composition& shoe, int upcard,
                                      std::span<const Taken> hands);

}  // namespace parlor::blackjack
