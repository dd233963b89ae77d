#pragma once

#include <optional>
#include <vector>

#include "blackjack/simulation/plan.hpp"
#include "cli/command.hpp"

namespace parlor::cli {

// --count, --deck-estimate, --rounding and --count-by.
std::vector<Option> counting_options();
// Nothing without --count.
std::optional<blackjack::Counting> counting_from(const Arguments& arguments);

// Those, and --ramp, --indices and --insure-at.
std::vector<Option> counter_options();
// Nothing without --count. It also reads --sit-out-below, for a command that offers it.
std::optional<blackjack::Counter> counter_from(const Arguments& arguments);

}  // namespace parlor::cli
