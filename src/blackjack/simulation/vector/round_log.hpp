#pragma once

#include <span>
#include <vector>

#include "blackjack/simulation/machine/machine.hpp"

namespace parlor::blackjack {

// Where and how the rounds of a batch ended.
//
// A round has at least four cards, so in any four rows of a lane at most one ends or stops. One entry covers four rows:
// four times the number of the lowest state in them, plus which of the rows first had it. The last row of entries is
// for each shoe's last round.
class RoundLog {
 public:
  static constexpr int kRowsInEntry = kOpeningCards;
  static constexpr int kHighestStop = Machine::kStops * kRowsInEntry - 1;

  static constexpr std::uint16_t entry_of(Machine::State state, unsigned row = 0) {
    return state / kValues * kRowsInEntry + row % kRowsInEntry;
  }

  // The first row that the same entries cover.
  static constexpr int first_with(unsigned row) { return static_cast<int>(row - row % kRowsInEntry); }

  // A round that ends at `last_row` or later is its shoe's last.
  RoundLog(const Machine& machine, int last_row)
      : last_row_(last_row),
        no_round_(entry_of(machine.skipping(1))),
        entries_(last_row < kRowsInEntry ? 1 : (last_row - 1) / kRowsInEntry + 2) {
    for (int lane = 0; lane < kLanes; ++lane) blanks_[lane] = no_round_ + lane % kBlanks;
  }

  // The lowest entry that is not the end of a round, and one more than the highest.
  std::uint16_t no_round() const { return no_round_; }
  int entry_limit() const { return no_round_ + kBlanks; }

  std::span<LaneRow> rows() { return entries_; }
  LaneRow& covering(unsigned row) { return row < last_row_ ? entries_[row / kRowsInEntry] : entries_.back(); }

  void clear() { std::ranges::fill(entries_, blanks_); }
  void erase(int lane, int row) { covering(row)[lane] = blanks_[lane]; }

  void note(int lane, int row, Machine::State state) {
    std::uint16_t& entry = covering(row)[lane];
    entry = std::min(entry, entry_of(state, row));
  }

  void note_last_rounds(const LaneRow& states) {
    LaneRow last;
    for (int lane = 0; lane < kLanes; ++lane) {
      // Any row will do, so these are spread as the blanks are. A signed minimum vectorises on more machines.
      last[lane] = std::min<std::int16_t>(blanks_[lane], entry_of(states[lane], blanks_[lane]));
    }
    entries_.back() = last;
  }

  // The first row of the round that a lane is in at `row`, where its entry must be blank.
  int start_of_round(int lane, int row) const {
    for (int index = std::min<int>(row / kRowsInEntry, std::ssize(entries_) - 2); index >= 0; --index) {
      const int entry = entries_[index][lane];
      if (entry < no_round_) return index * kRowsInEntry + entry % kRowsInEntry + 1;
    }
    return 0;
  }

 private:
  // Entries without a round are spread over this many values, since counting one value over and over is slow.
  static constexpr int kBlanks = 16;

  unsigned last_row_;
  std::uint16_t no_round_;
  LaneRow blanks_;
  std::vector<LaneRow> entries_;
};

}  // namespace parlor::blackjack
