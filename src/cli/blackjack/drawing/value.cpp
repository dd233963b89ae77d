#include "cli/blackjack/drawing/value.hpp"

#include <fmt/core.h>

#include <cmath>

namespace parlor::cli {

std::string signed_percent(double value, int decimals) { return fmt::format("{:+.{}f}%", 100 * value, decimals); }

std::string value_in_words(double ev) {
  return fmt::format("{} a round, {} edge of {:.2f}%", signed_percent(ev), ev > 0 ? "a player's" : "a house",
                     100 * std::abs(ev));
}

}  // namespace parlor::cli
