#pragma once

#include <algorithm>
#include <cstdint>

#include "connect4/search/node.hpp"

namespace parlor::connect4 {

// Guesses which of a node's moves will settle it with the least search. A wrong guess costs only time.
class MoveRanking {
 public:
  // A mover who is `attacking` needs a win, and the other only to hold out.
  MoveRanking(const Node& node, bool attacking) : node_(node), weights_(attacking ? kAttack : kDefence) {
    const Lines own = Lines::within(kBoard & ~node.waiter);
    const Lines theirs = Lines::within(kBoard & ~node.mover);
    add_lines(own, weights_.own_line);
    add_lines(own & Lines::touching(node.mover), weights_.own_line_begun);
    add_lines(theirs, weights_.their_line);
    add_lines(theirs & Lines::touching(node.waiter), weights_.their_line_begun);
    add_lines(theirs & Lines::touching_twice(node.waiter), weights_.their_line_half_done);
  }

  // Higher is more promising. `all_threats` are the mover's after `move`.
  int rank(Bitboard move, Bitboard all_threats) const {
    const int column = column_of(move);
    const Bitboard open = playable(node_.filled() | move);
    const Bitboard threats = all_threats & ~((node_.waiter_threats & ~move) << 1);
    const Bitboard own_rows = node_.red_moves() ? kOddRows : kEvenRows;
    int rank = weights_.central * std::min(column, kColumns - 1 - column);
#pragma GCC unroll 4
    for (int direction = 0; direction < Lines::kDirections; ++direction) rank += line_values_[8 * direction + column];
    return rank + weights_.threat_to_block * count(threats & open) + weights_.threat * count(threats & ~open) +
           weights_.threat_next_up * count(threats & open << 1) +
           weights_.threat_in_own_row * count(threats & ~open & own_rows) +
           weights_.stacked_threats * count(threats & threats >> 1) +
           weights_.spends_own_threat * count(move << 1 & node_.mover_threats) +
           weights_.nears_own_threat * count(move << 2 & node_.mover_threats) +
           weights_.fills_column * count(move & kBottomRow << (kRows - 1));
  }

 private:
  // A byte for each column in each direction.
  using Bytes = std::int8_t __attribute__((vector_size(32)));

  // The worth of each line through the cell played, repeated for all columns.
  struct LineWeight {
    constexpr LineWeight(std::uint8_t across, std::int8_t vertical)
        : lanes{kBottomRow * static_cast<std::uint8_t>(vertical), kBottomRow * across, kBottomRow * across,
                kBottomRow * across} {}
    Lines::Lanes lanes;
  };

  // Tuned to lower the node count on positions of middling difficulty.
  struct Weights {
    LineWeight own_line, own_line_begun, their_line, their_line_begun, their_line_half_done;
    int threat_to_block, threat, threat_next_up, threat_in_own_row, stacked_threats;
    int spends_own_threat, nears_own_threat, fills_column, central;
  };
  static const Weights kAttack, kDefence;

  void add_lines(const Lines& lines, const LineWeight& weight) {
    const Bitboard open = playable(node_.filled());
#pragma GCC unroll 4
    for (Bitboard place = 0; place < 4; ++place) {
      const Bytes passes_through = reinterpret_cast<Bytes>(lines.lanes() << place * Lines::kStep & open) > 0;
      line_values_ += passes_through & reinterpret_cast<Bytes>(weight.lanes);
    }
  }

  const Node& node_;
  const Weights& weights_;
  Bytes line_values_{};
};

inline constexpr MoveRanking::Weights MoveRanking::kAttack = {
    .own_line = {4, -1},
    .own_line_begun = {12, 16},
    .their_line = {6, -5},
    .their_line_begun = {10, 0},
    .their_line_half_done = {2, -13},
    .threat_to_block = 176,
    .threat = 75,
    .threat_next_up = 93,
    .threat_in_own_row = 57,
    .stacked_threats = 37,
    .spends_own_threat = -74,
    .nears_own_threat = 40,
    .fills_column = 22,
    .central = 9,
};

inline constexpr MoveRanking::Weights MoveRanking::kDefence = {
    .own_line = {4, 4},
    .own_line_begun = {13, 14},
    .their_line = {8, 0},
    .their_line_begun = {18, 0},
    .their_line_half_done = {4, -18},
    .threat_to_block = 269,
    .threat = 62,
    .threat_next_up = 69,
    .threat_in_own_row = 60,
    .stacked_threats = 24,
    .spends_own_threat = -75,
    .nears_own_threat = 0,
    .fills_column = 26,
    .central = 11,
};

}  // namespace parlor::connect4
