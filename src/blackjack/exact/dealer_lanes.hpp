#pragma once

#include <span>

#include "blackjack/exact/dealer_tree.hpp"
#include "blackjack/exact/taken.hpp"

namespace parlor::blackjack {

// As compared_paybacks, once each holding is out of a finite shoe. The results are the same, bit for bit, on every
// instruction set.
void walk_in_lanes(const DealerTree& tree, const Composition& shoe, std::span<const int> holdings,
                   const FurtherCards& further, std::span<double> results);

}  // namespace parlor::blackjack
