#include "tables/blackjack/purse.hpp"

#include <fmt/core.h>

#include <cstdlib>

namespace parlor::tables {

Cents starting_cash(blackjack::Preset table) { return table == blackjack::Preset::kArcade ? 50'000 : 100'000; }

Cents usual_bet(blackjack::Preset table) { return table == blackjack::Preset::kClassroom ? kPoint : 1000; }

std::string format_amount(blackjack::Preset table, Cents amount) {
  if (table != blackjack::Preset::kClassroom) return format_money(amount);
  return fmt::format("{} point{}", to_dollars(amount), std::abs(amount) == kPoint ? "" : "s");
}

}  // namespace parlor::tables
