#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace parlor {

using Cents = std::int64_t;

inline constexpr Cents kMostMoney = 100'000'000'000;  // a billion dollars

// A positive amount with at most two decimals: 10, 2.5, $1,000.00. Otherwise throws InputError, naming `what`.
Cents parse_money(std::string_view text, std::string_view what);

// "$1,000", "-$2.50"
std::string format_money(Cents amount);

// For JSON and CSV, which give money in dollars.
constexpr double to_dollars(Cents amount) { return static_cast<double>(amount) / 100; }

}  // namespace parlor
