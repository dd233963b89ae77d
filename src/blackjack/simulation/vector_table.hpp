#pragma once

#include <vector>

#include "blackjack/simulation/lane_steps.hpp"
#include "blackjack/simulation/refereed_table.hpp"

namespace parlor::blackjack {

using LaneSamples = std::array<Sample, kLanes>;

// Plays one entrant through all the shoes of a batch at once, by its machine.
class VectorTable {
 public:
  VectorTable(const Plan& plan, int entrant, const Machine& machine, Tally& tally);

  // No batch has more rounds than this.
  std::int64_t most_rounds() const { return std::int64_t{kLanes} * (last_row_ / Machine::kOpeningCards + 1); }

  // Plays each shoe to the cut card, adds what each lane made to its sample, and gives the sum of that.
  Sample play(ShoeBatch& shoes, LaneSamples& samples);

  // Moves the rounds that the machine played into the tally.
  void flush();

 private:
  // Calls `visit(bin, outcome, count)` for each bin that stands for a round.
  template <class Visit>
  void for_each_bin(Visit visit) const;

  void resume(ShoeBatch& shoes, int lane, int row);
  void finish_last_rounds(ShoeBatch& shoes);
  int play_aside(ShoeBatch& shoes, int lane, int start);
  int start_of_round(int lane, int row) const;
  void bin_by_count();
  void record_rounds();

  int units_at(int count) const { return plan_.counter ? plan_.counter->units(count) : 1; }
  int running_count(int lane, int row) const { return static_cast<std::int16_t>(running_counts_[row][lane]); }
  int count_at(int dealt, int running_count);

  void credit(int lane, Sample made) {
    (*samples_)[lane] += made;
    batch_ += made;
  }

  const Plan& plan_;
  const Machine& machine_;
  PlayerTally& tally_;
  RefereedTable referee_;
  int last_row_;  // a round that ends here or later is its shoe's last
  int no_round_;  // the lowest log entry that is not the end of a round
  int bins_in_count_;

  LaneRow states_;
  LaneRow empty_log_row_;
  // The last row is for each shoe's last round. For a flat bet an entry is its own bin; for a counter the bins are the
  // outcomes at each count.
  std::vector<LaneRow> log_;
  std::vector<Sample> gains_;              // by bin
  std::vector<std::uint32_t> times_seen_;  // by bin
  LaneSamples* samples_ = nullptr;
  Sample batch_;

  // For a counter.
  std::vector<LaneRow> running_counts_;    // before each row
  std::vector<std::int8_t> known_counts_;  // by cards dealt and running count, since dividing is slow
};

}  // namespace parlor::blackjack
