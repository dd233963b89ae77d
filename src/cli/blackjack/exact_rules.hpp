#pragma once

#include "blackjack/game/rules.hpp"
#include "cli/command.hpp"

namespace parlor::cli {

// The rules as the analyser can value them, which is without faces. Says so on stderr if that changes them.
blackjack::Rules exact_rules_from(const Arguments& arguments);

}  // namespace parlor::cli
