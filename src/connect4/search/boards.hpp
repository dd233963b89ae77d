#pragma once

#include "connect4/search/network.hpp"
#include "connect4/search/node.hpp"
#include "connect4/search/search.hpp"
#include "connect4/search/weights.hpp"

namespace parlor::connect4 {

struct FittedWeights {
  // A mover who is `attacking` needs a win, and the other only to hold out.
  static const MoveWeights& weights(bool attacking, bool with_forecasts) {
    if (with_forecasts) return attacking ? kForecastAttack : kForecastDefence;
    return attacking ? kAttack : kDefence;
  }
};

// Its grid is a constant, which the compiler folds into the search.
struct StandardBoard : FittedWeights {
  using Bits = Bitboard;
  using Table = TranspositionTable;
  static constexpr Grid<Bits> grid{};
  static constexpr Effort kEffortPerNode = 1;
  static constexpr bool kHasNetwork = true;
  const Network* network = &Network::trained();

  static Bitboard key(const Node<Bits>& node) { return grid.key(node.mover, node.filled()); }
};

template <CellSet BoardBits>
struct OtherBoard : FittedWeights {
  using Bits = BoardBits;
  using Table = WideTable;
  Grid<Bits> grid;
  static constexpr Effort kEffortPerNode = std::same_as<Bits, Cells> ? 4 : 1;
  static constexpr bool kHasNetwork = false;

  Cells key(const Node<Bits>& node) const { return Table::key_on(grid.size, grid.key(node.mover, node.filled())); }
};

}  // namespace parlor::connect4
