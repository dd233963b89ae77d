#pragma once

#include <cstdint>
#include <vector>

#include "blackjack/exact/composition.hpp"
#include "blackjack/game/counting.hpp"

namespace parlor::blackjack {

// A shoe as it stands before a round.
struct SampledShoe {
  Composition shoe;
  int running_count;  // in halves
  double weight;      // the share of all rounds that it stands for
};

// About `wanted` shoes, in no order, from real shuffles dealt down to the cut card. Rare counts get more than their
// share of shoes, each of less weight. Shoes that could run out are left out.
std::vector<SampledShoe> sample_shoes(const Rules& rules, const Counting& counting, int wanted, std::uint64_t seed);

}  // namespace parlor::blackjack
