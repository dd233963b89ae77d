#pragma once

#include <string>
#include <string_view>

#include "blackjack/game/rules.hpp"

namespace parlor::lab {

// Plain text, wrapped to fit 80 columns, that tells of just these rules.
std::string blackjack_instructions(const blackjack::Rules& rules);

std::string_view connect4_instructions();

}  // namespace parlor::lab
