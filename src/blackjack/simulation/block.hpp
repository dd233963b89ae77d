#pragma once

#include <functional>
#include <span>

#include "blackjack/simulation/machine/machine.hpp"

namespace parlor::blackjack {

// A run is cut into blocks, each with its own cards, so its result does not depend on who plays which block.
// A block ends in the middle of one shoe; among some 100,000 shoes, that biases nothing measurable.
inline constexpr std::uint64_t kRoundsInBlock = 1 << 22;

// Told how many more rounds have been played. An answer of false ends the block early, with every entrant level.
using Heartbeat = std::function<bool(std::uint64_t rounds)>;

// With a machine for each entrant it takes the vector path, and with none the referee's. The tally is the same.
Tally play_block(const Plan& plan, std::span<const Machine> machines, std::uint64_t block, const Heartbeat& heartbeat);

}  // namespace parlor::blackjack
