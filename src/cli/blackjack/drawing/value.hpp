#pragma once

#include <string>

namespace parlor::cli {

// A share of the first bet, with its sign: "-0.3303%".
std::string signed_percent(double value, int decimals = 4);

// "-0.3303% a round, a house edge of 0.33%"
std::string value_in_words(double ev);

}  // namespace parlor::cli
