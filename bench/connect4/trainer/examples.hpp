#pragma once

#include <cstdint>
#include <vector>

#include "connect4/search/network.hpp"
#include "parlor/random.hpp"

namespace parlor::connect4 {

// A question that the search met, and how it went.
struct Example {
  Bitboard mover, waiter;
  std::int16_t target;
  std::int16_t reached;  // 1 or 0
  float log_nodes;

  Node<Bitboard> node(bool mirrored) const;
};

// Solves random openings, ordering moves by `network`, until it has searched this many nodes.
std::vector<Example> gather_examples(const Network& network, std::int64_t nodes, Random& random);

}  // namespace parlor::connect4
