#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "blackjack/simulation/vector/lone_window.hpp"
#include "blackjack/simulation/vector/machine_table.hpp"

namespace parlor::blackjack {

// Plays one table through the shoes of a batch.
class VectorTable {
 public:
  VectorTable(const Plan& plan, const Machines& machines, int first_entrant, CountedBatch& batch, Tally& tally);

  // No batch has more rounds than this.
  std::int64_t most_rounds() const { return most_rounds_; }

  // After each shuffle. It deals as far as nearly every shoe will be played.
  void prepare();

  // Every shoe to the cut card, a round of each at a time.
  void play_all();
  // One lane's next round. False if it has no more.
  bool play_one(int lane);

  // What each entrant has made in each lane, for the caller to take.
  std::span<LaneSamples> made() { return table_.made(); }
  // Completes the tally.
  void flush();

 private:
  void play_alone();

  const Plan& plan_;
  PlayerTally& first_tally_;
  CountedBatch& batch_;
  const SeatMachine& lone_machine_;
  const DealerMachine& dealer_;
  MachineTable table_;
  Spot cut_card_;
  int usual_cards_;  // in a round, at most
  std::int64_t most_rounds_;
  std::optional<LoneWindow> alone_;
  Row<Spot> starts_{};  // of each lane's next round
};

}  // namespace parlor::blackjack
