#pragma once

#include <cstdint>
#include <vector>

#include "blackjack/simulation/vector/counted_batch.hpp"

namespace parlor::blackjack {

// Some rows of a batch, the first being where the hindmost lane's next round starts. Lanes past them wait.
struct LoneWindow {
  static constexpr int kRows = 8;
  static constexpr int kShortestRound = 4;
  static constexpr std::uint8_t kGone = 127;

  const LoneSeat& seat;
  const CountedBatch& batch;
  int cut_card;
  int leave_below;
  std::vector<std::uint32_t> times;  // by bin

  int first_row = 0;
  Row<std::uint8_t> starts{};  // of each lane's next round, in rows from the first; or kGone
  std::vector<LaneRow> bins = std::vector<LaneRow>(cut_card / kShortestRound + 1);  // of the rounds of each play
  std::size_t played = 0;
  // How each lane's latest round opened.
  LaneRow places;
  Row<Courses::Move> moves;

  struct Unplayed {
    LaneSet splits;
    LaneSet long_hands;    // that draw a fifth card, or double or play by the count on three or more
    LaneSet without_bets;  // where the counter leaves, or the count is unknown
  };

  // Plays a round of each lane that starts in these rows, a byte to a lane. The caller plays the rest, and sets their
  // starts, before it moves on.
  Unplayed play();
  void move_on();
  // Adds the batch's rounds to `times`, and their gains to `made`.
  void count_rounds(Row<Sample>& made);
};

}  // namespace parlor::blackjack
