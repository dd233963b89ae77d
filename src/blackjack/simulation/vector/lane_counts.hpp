#pragma once

#include <vector>

#include "blackjack/simulation/vector/round_log.hpp"

namespace parlor::blackjack {

// A counter's counts in all the shoes of a batch.
class LaneCounts {
 public:
  // The plan must have a counter.
  explicit LaneCounts(const Plan& plan);

  void start_batch(const CardRow* rows, int last_row) {
    counted_ = 0;
    count_rows(rows, last_row);
  }
  void count_through(const CardRow* rows, int last_row) {
    if (last_row >= counted_) count_rows(rows, last_row);
  }

  // In halves, before a row. Those above it must have been counted.
  int running(int lane, int row) const { return static_cast<std::int16_t>(running_[row][lane]); }

  // The count that bets and plays go by, once this many cards have been seen.
  int count(int seen, int running_count) {
    const std::uint16_t known = known_[seen * kKnownRunningCounts + place_of(running_count)];
    return (known == kUnknown ? work_out(seen, running_count) : known) - kFarthestCount;
  }

  // Turns each entry into the bin for the count at which its round began.
  void bin(RoundLog& log);

  // Dividing is slow, so counts are remembered, plus kFarthestCount, by cards seen and running count. The running
  // counts far from zero share the last place, which stays unknown.
  static constexpr int kKnownRunningCounts = 256;
  static constexpr std::uint16_t kUnknown = 0x7FFF;

 private:
  static unsigned place_of(int running_count) {
    return std::min<unsigned>(running_count + kKnownRunningCounts / 2, kKnownRunningCounts - 1);
  }
  void count_rows(const CardRow* rows, int last_row);
  std::uint16_t work_out(int seen, int running_count);

  const Plan& plan_;
  int counted_ = 0;
  std::vector<LaneRow> running_;  // they wrap as 16-bit integers do
  std::vector<std::uint16_t> known_;
};

}  // namespace parlor::blackjack
