#pragma once

#include "blackjack/simulation/plan.hpp"

namespace parlor::tables {

// The counter's own indices. One who has named no plays gets Parlor's, if they fit: they are for the Hi-Lo true count
// under the casino's rules, with four decks or more.
blackjack::IndexPlays indices_to_learn(const blackjack::Counter& counter, const blackjack::Rules& rules);

}  // namespace parlor::tables
