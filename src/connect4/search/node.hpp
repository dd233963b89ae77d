#pragma once

#include <cstdlib>

#include "connect4/grid.hpp"
#include "connect4/lines.hpp"
#include "connect4/position.hpp"

namespace parlor::connect4 {

// A position as the search sees it. A threat is an empty cell that would complete a line.
// The search only visits nodes whose mover cannot win at once, so four bounds follow from `moves` alone:
//
//      2  . o o . .     After 22334 on 5x4, o must block a1 and e1 (!). With two threats to block, or with only moves
//      1  ! x x x !     just under a threat, `moves` is empty: the score is -win_with(2).
//         a b c d e
//
//      2  . o o . .     After 2233, x cannot win at once: at most win_with(3), which d1 reaches. It has moves after
//      1  . x x . .     which o cannot either: at least -win_with(4).
//         a b c d e
//
//      2  . o . . .     After 22, whatever x plays leaves o some `moves`, so x cannot win with its next move but one:
//      1  . x . . .     at most win_with(5).
//         a b c d e
template <CellSet Bits>
struct Node {
  Bits mover;
  Bits waiter;
  Bits mover_threats;
  Bits waiter_threats;
  Bits moves;  // those that do not lose at once
  int empty_cells;

  static Node of(const Grid<Bits>& grid, const Position& position) {
    const auto bits = [](Cells cells) -> Bits { return std::same_as<Bits, Cells> ? cells : narrowed(cells); };
    return of(grid, bits(position.mover()), bits(position.waiter()));
  }
  static Node of(const Grid<Bits>& grid, Bits own, Bits theirs) {
    const Bits empty = grid.board & ~(own | theirs);
    return make(grid, own, theirs, Lines<Bits>::completions(own) & empty, count(empty));
  }

  Node after(const Grid<Bits>& grid, Bits move) const {
    return make(grid, waiter, mover | move, waiter_threats & ~move, empty_cells - 1);
  }

  Bits filled() const { return mover | waiter; }
  // The score of whoever wins with that move from here, the mover's next being the first.
  int win_with(int move) const { return (empty_cells + 2 - move) / 2; }
  // About how many moves a search for this score has to look ahead.
  int depth_for(int target) const { return empty_cells - 2 * std::abs(target); }

 private:
  static Node make(const Grid<Bits>& grid, Bits mover, Bits waiter, Bits mover_threats, int empty_cells) {
    const Bits threats = Lines<Bits>::completions(waiter) & grid.board & ~(mover | waiter);
    const Bits open = grid.playable(mover | waiter);
    const Bits blocks = open & threats;
    const Bits candidates = blocks == 0 ? open : blocks;
    const Bits moves = without_first(blocks) == 0 ? candidates & ~below(threats) : 0;
    return {mover, waiter, mover_threats, threats, moves, empty_cells};
  }
};

}  // namespace parlor::connect4
