#pragma once

#include <string>

#include "blackjack/game/rules.hpp"
#include "support/money.hpp"

namespace parlor::tables {

// The classroom plays for points. A point is kept as a dollar, so that one referee serves every table.
inline constexpr Cents kPoint = 100;

// What a seat brings to this table unless told otherwise.
Cents starting_cash(blackjack::Preset table);

// For a hand that nobody has bet on, such as a drill's: $10, or a point.
Cents usual_bet(blackjack::Preset table);

// "$12.50", or in the classroom "2 points".
std::string format_amount(blackjack::Preset table, Cents amount);

}  // namespace parlor::tables
