#pragma once

#include "blackjack/exact/play.hpp"

namespace parlor::blackjack {

// The exact value, over all its hands, of splitting two cards of this value and resplitting up to `most_hands`.
// A pair that is not resplit plays `on_pair`, and every other hand as `play` decides.
double split_value(const Play& play, int card, int most_hands, Action on_pair);

}  // namespace parlor::blackjack
