#include "cli/blackjack/exact_rules.hpp"

#include <cstdio>
#include <utility>

#include "cli/blackjack/rule_options.hpp"

namespace parlor::cli {

blackjack::Rules exact_rules_from(const Arguments& arguments) {
  using blackjack::SplitBy;
  blackjack::Rules rules = rules_from(arguments);
  if (std::exchange(rules.split_by, SplitBy::kValue) == SplitBy::kRank) {
    std::fputs("Exact values take any two tens as a pair. --split-by rank matters only to a player that splits tens.\n",
               stderr);
  }
  return rules;
}

}  // namespace parlor::cli
