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
  void settle();

 private:
  void keep_running_counts(const LaneRow* rows);
  void finish_rounds(ShoeBatch& shoes);
  int hand_to_referee(ShoeBatch& shoes, int lane, int row);
  void count_flat_bets();
  void count_ramped_bets(int depth);
  void credit(int lane, Sample made);

  const Plan& plan_;
  const Machine& machine_;
  PlayerTally& tally_;
  RefereedTable referee_;
  int last_row_;     // a round that ends here or later is its shoe's last
  int logged_rows_;  // of log_, which holds the rounds before that last one
  int no_round_;     // the lowest log entry that is not the end of a round

  LaneRow states_;
  std::vector<LaneRow> log_;
  std::vector<std::array<std::int16_t, kLanes>> running_counts_;  // before each row
  std::vector<std::int32_t> packed_gains_;                        // by log entry
  std::vector<std::uint32_t> times_seen_;                         // by log entry, and for a counter by count first
  std::vector<int> units_by_count_;
  LaneSamples* samples_ = nullptr;
  Sample batch_;
};

}  // namespace parlor::blackjack
