#pragma once

#include <span>
#include <vector>

#include "blackjack/simulation/vector/round_log.hpp"

namespace parlor::blackjack {

using LaneSamples = std::array<Sample, kLanes>;

// How often a machine's rounds ended each way. Counting them is far cheaper than tallying each.
// At a flat bet, an entry of the log is its own bin. For a counter, the count takes the place of the entry's row.
class RoundBins {
 public:
  static constexpr int kCounts = 2 * kFarthestCount + 1;

  RoundBins(const Plan& plan, const Machine& machine, const RoundLog& log);

  // Adds what each lane made to its sample, and gives the sum of that.
  Sample add(std::span<const LaneRow> bins, LaneSamples& samples);

  // Gives what the round made.
  Sample add_split(int outcome, int count) {
    const int repeat = plan_.counter ? count + kFarthestCount : 0;
    ++times_seen_[(first_split_ + outcome) * repeats_ + repeat];
    return Sample::of_round(std::int64_t{machine_.splits().outcomes()[outcome].net} * units_[repeat]);
  }

  void empty_into(PlayerTally& tally);

 private:
  const Plan& plan_;
  const Machine& machine_;
  int repeats_;      // bins to an outcome
  int first_split_;  // the split machine's outcomes follow the log's
  std::vector<int> units_;
  std::vector<Sample> gains_;
  std::vector<std::uint32_t> times_seen_;
};

}  // namespace parlor::blackjack
