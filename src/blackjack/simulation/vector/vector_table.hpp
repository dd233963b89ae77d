#pragma once

#include <optional>

#include "blackjack/simulation/refereed_table.hpp"
#include "blackjack/simulation/vector/lane_counts.hpp"
#include "blackjack/simulation/vector/lane_steps.hpp"
#include "blackjack/simulation/vector/round_bins.hpp"

namespace parlor::blackjack {

// Plays one entrant through all the shoes of a batch at once, by its machine.
class VectorTable {
 public:
  VectorTable(const Plan& plan, int entrant, const Machine& machine, ShoeBatch& shoes, LaneSamples& samples,
              Tally& tally);

  // No batch has more rounds than this.
  std::int64_t most_rounds() const { return std::int64_t{kLanes} * (last_row_ / kOpeningCards + 1); }

  // Plays each shoe to the cut card, adds what each lane made to its sample, and gives the sum of that.
  Sample play();

  // Moves the rounds that the machine played into the tally.
  void flush() { bins_.empty_into(tally_); }

 private:
  // A stopped lane. Nearly all have just split, so each is begun as one; for the others, only `lane` is used.
  struct Stop {
    int lane;
    int start;
    SplitMachine::Hands hands;
  };

  void take(int first_row, int last_row);
  void decide_forks(int row);
  void resume_stopped(int row);
  void finish_last_rounds();
  int play_split(const Stop& stop);
  int referee(int lane, int start);

  Stop stop_at(int lane, int start) const {
    return {lane, start, machine_.splits().begin(shoes_.column(lane).from(start))};
  }

  void set_state(int lane, int row, Machine::State state) {
    states_.now[lane] = state;
    states_.ahead[lane] = state + rows_[row + 1][lane];
  }

  void credit(int lane, Sample made) {
    samples_[lane] += made;
    batch_ += made;
  }

  const Plan& plan_;
  const Machine& machine_;
  ShoeBatch& shoes_;
  const CardRow* rows_;
  LaneSamples& samples_;
  PlayerTally& tally_;
  RefereedTable referee_;
  int last_row_;  // a round that ends here or later is its shoe's last

  LaneStates states_;
  RoundLog log_;
  RoundBins bins_;
  std::optional<LaneCounts> counts_;
  Sample batch_;
};

}  // namespace parlor::blackjack
