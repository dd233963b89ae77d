#pragma once

#include <vector>

#include "blackjack/game/rules.hpp"
#include "cli/command.hpp"

namespace parlor::cli {

// --rules, and a flag for each rule.
std::vector<Option> rule_options();
blackjack::Rules rules_from(const Arguments& arguments, const std::string& usual_preset = "casino");
// The rules as the analyser can value them, which is without faces. Says so on stderr if that changes them.
blackjack::Rules exact_rules_from(const Arguments& arguments);

// The first line of every report, and an empty one.
void print_rules(const blackjack::Rules& rules);

}  // namespace parlor::cli
