#include "blackjack/simulation/vector/round_bins.hpp"

#include <stdexcept>
#include <utility>

namespace parlor::blackjack {

RoundBins::RoundBins(const Plan& plan, const Machine& machine, const RoundLog& log)
    : plan_(plan),
      machine_(machine),
      repeats_(plan.counter ? kCounts : RoundLog::kRowsInEntry),
      first_split_(log.entry_limit() / RoundLog::kRowsInEntry),
      units_(repeats_, 1),
      gains_(Machine::kStops * repeats_),
      times_seen_((first_split_ + machine.splits().outcomes().size()) * repeats_) {
  if (first_split_ * repeats_ > 1 << 16) throw std::logic_error("too many outcomes for a bin to fit in a lane");
  for (int repeat = 0; plan.counter && repeat < repeats_; ++repeat) {
    units_[repeat] = plan.counter->units(repeat - kFarthestCount);
  }
  for (const Outcome& outcome : machine.outcomes()) {
    for (const std::int64_t units : units_) gains_.push_back(Sample::of_round(outcome.net * units));
  }
  // An entry without a round lands in a bin that gains nothing and is never tallied, so it needs no branch.
  gains_.resize(first_split_ * repeats_);
}

// Several bins are read before any is counted, so that no load has to wait on the address of a store.
Sample RoundBins::add(std::span<const LaneRow> bins, LaneSamples& samples) {
  constexpr int kAtOnce = 4;
  const Sample* gains = gains_.data();
  std::uint32_t* times_seen = times_seen_.data();
  Sample sum;
  for (int first = 0; first < kLanes; first += kAtOnce) {
    std::array<Sample, kAtOnce> made;
    for (const LaneRow& row : bins) {
      std::array<std::size_t, kAtOnce> read{};
#pragma GCC unroll 4
      for (int lane = 0; lane < kAtOnce; ++lane) {
        read[lane] = row[first + lane];
        made[lane] += gains[read[lane]];
      }
#pragma GCC unroll 4
      for (const std::size_t bin : read) ++times_seen[bin];
    }
#pragma GCC unroll 4
    for (int lane = 0; lane < kAtOnce; ++lane) {
      samples[first + lane] += made[lane];
      sum += made[lane];
    }
  }
  return sum;
}

void RoundBins::empty_into(PlayerTally& tally) {
  const auto empty = [&](int first, const std::vector<Outcome>& outcomes) {
    std::uint32_t* times = &times_seen_[first * repeats_];
    for (const Outcome& outcome : outcomes) {
      for (int repeat = 0; repeat < repeats_; ++repeat, ++times) {
        if (*times == 0) continue;
        tally.add(outcome, plan_.counter ? repeat - kFarthestCount : 0, units_[repeat], std::exchange(*times, 0));
      }
    }
  };
  empty(Machine::kStops, machine_.outcomes());
  empty(first_split_, machine_.splits().outcomes());
}

}  // namespace parlor::blackjack
