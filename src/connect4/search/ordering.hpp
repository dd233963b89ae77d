#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "connect4/search/network.hpp"
#include "connect4/search/node.hpp"
#include "connect4/search/weights.hpp"

namespace parlor::connect4 {

// Adds up, for each playable cell, the weights of the lines through it.
template <CellSet Bits>
class LineValues;

// All columns at once, in a byte for each column in each direction.
template <>
class LineValues<Bitboard> {
 public:
  void add(const Lines<Bitboard>& lines, const LineWeight& weight, Bitboard playable) {
#pragma GCC unroll 4
    for (Bitboard place = 0; place < 4; ++place) {
      const Bytes through = reinterpret_cast<Bytes>(lines.lanes() << place * Lines<Bitboard>::kStep & playable) > 0;
      values_ += reinterpret_cast<Sums>(through & reinterpret_cast<Bytes>(weight.lanes));
    }
  }

  int at(Bitboard cell) const {
    const int column = column_of(cell);
    const auto value = [&](int direction) -> int { return static_cast<std::int8_t>(values_[8 * direction + column]); };
    return value(0) + value(1) + value(2) + value(3);
  }

 private:
  using Bytes = std::int8_t __attribute__((vector_size(32)));
  using Sums = std::uint8_t __attribute__((vector_size(32)));  // which may wrap round on their way
  Sums values_{};
};

// A cell at a time.
template <>
class LineValues<Cells> {
 public:
  void add(const Lines<Cells>& lines, const LineWeight& weight, Cells /*playable*/) {
    kinds_[size_++] = {lines, &weight};
  }

  int at(Cells cell) const {
    const Lines<Cells> through = Lines<Cells>::touching(cell);
    int value = 0;
    for (int index = 0; index < size_; ++index) {
      const Lines<Cells> lines = kinds_[index].lines & through;
      const LineWeight& weight = *kinds_[index].weight;
      value +=
          weight.across * lines.without_verticals().size() + weight.vertical * lines.size_in(Lines<Cells>::kVertical);
    }
    return value;
  }

 private:
  struct Kind {
    Lines<Cells> lines;
    const LineWeight* weight;
  };
  std::array<Kind, 5> kinds_;
  int size_ = 0;
};

// Guesses which of a node's moves will settle it with the least search. A wrong guess costs only time.
template <CellSet Bits>
class MoveRanking {
  using Lines = connect4::Lines<Bits>;

 public:
  MoveRanking(const Grid<Bits>& grid, const Node<Bits>& node, const MoveWeights& weights)
      : grid_(grid), node_(node), weights_(weights) {
    const Bits open = grid.playable(node.filled());
    const Lines own = Lines::within(grid.board & ~node.waiter);
    const Lines theirs = Lines::within(grid.board & ~node.mover);
    line_values_.add(own, weights_.own_line, open);
    line_values_.add(own & Lines::touching(node.mover), weights_.own_line_begun, open);
    line_values_.add(theirs, weights_.their_line, open);
    line_values_.add(theirs & Lines::touching(node.waiter), weights_.their_line_begun, open);
    line_values_.add(theirs & Lines::touching_twice(node.waiter), weights_.their_line_half_done, open);
  }

  // Higher is more promising. `all_threats` are the mover's after `move`.
  int rank(Bits move, Bits all_threats) const {
    const int column = column_of(move);
    const Bits open = grid_.playable(node_.filled() | move);
    const Bits threats = all_threats & ~above(node_.waiter_threats & ~move);
    const Bits own_rows = grid_.rows_of_mover(node_.empty_cells);
    return line_values_.at(move) + weights_.central * std::min(column, grid_.size.columns - 1 - column) +
           weights_.threat_to_block * count(threats & open) + weights_.threat * count(threats & ~open) +
           weights_.threat_next_up * count(threats & above(open)) +
           weights_.threat_in_own_row * count(threats & ~open & own_rows) +
           weights_.stacked_threats * count(threats & below(threats)) +
           weights_.spends_own_threat * count(above(move) & node_.mover_threats) +
           weights_.nears_own_threat * count(above(above(move)) & node_.mover_threats) +
           weights_.fills_column * count(move & grid_.top_row);
  }

 private:
  const Grid<Bits>& grid_;
  const Node<Bits>& node_;
  const MoveWeights& weights_;
  LineValues<Bits> line_values_;
};

// What to add to a move's rank for the forecast of where it leads. `sign` is 1 if the same side is to move there.
inline int worth_of(const Network::Forecast& forecast, int sign, const MoveWeights& weights) {
  const std::int64_t odds = sign * forecast[Network::kOdds];
  const std::int64_t nodes = forecast[sign > 0 ? Network::kNodesIfSo : Network::kNodesIfNot];
  return static_cast<int>((weights.good_odds * odds + weights.long_proof * nodes) / Network::kAnswerScale);
}

}  // namespace parlor::connect4
