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
  double pushing_22 = 0;  // the part of `bust` that pushes
};

// In both of these, the upcard is no longer in the shoe.

DealerOdds dealer_odds(const Rules& rules, const Composition& shoe, int upcard);

// For each holding that stands, what a stake of one pays back on average, if it loses to a natural and is otherwise
// compared with the dealer's total.
std::vector<double> compared_paybacks(const Rules& rules, const Composition& shoe, int upcard, bool free,
                                      std::span<const int> holdings, const FurtherCards& further = {});

}  // namespace parlor::blackjack
