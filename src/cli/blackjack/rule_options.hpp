#pragma once

#include <vector>

#include "blackjack/game/rules.hpp"
#include "cli/command.hpp"

namespace parlor::cli {

// --rules, and a flag for each rule.
std::vector<Option> rule_options();
blackjack::Rules rules_from(const Arguments& arguments, const std::string& usual_preset = "casino");

// The first line of every report, and an empty one.
void print_rules(const blackjack::Rules& rules);

}  // namespace parlor::cli
