#pragma once

#include <algorithm>
#include <array>

#include "connect4/search/node.hpp"

// The waiter spoils every line that the mover has left, by pairing cells and answering one of a pair with the other:
//  - a *guard* is a cell of the line, paired with the cell below it, which the waiter must not play;
//  - two playable cells of the line are paired with each other;
//  - the cell above one of the waiter's threats is as good as the waiter's, since the mover must block first.
// A vertical line needs no pair: the waiter plays on top of the mover's stone when no other answer is due.
// This holds until the waiter has nothing left to play but the cell below a guard, so the fewer cells the guards
// close off, the later the mover can win.
namespace parlor::connect4 {

class Pairing {
 public:
  // For a mover who has no threat to block.
  explicit Pairing(const Node& node) : node_(node), empty_(node.empty()) {}

  // Whether a pairing was found that keeps the mover's score under `target`, which is 1 or more.
  bool holds_under(int target) const {
    const int spare = 2 * target - node_.played % 2;  // cells that may be empty when the pairing breaks down
    std::array<Plan, kMaxSteps * 4 + 1> stack;
    int size = 0;
    stack[size++] = first_plan();
    for (int step = 0; step < kMaxSteps && size > 0; ++step) {
      const Plan plan = stack[--size];
      if (plan.lines.empty()) {
        if (empty_at_breakdown(plan.guards) <= spare) return true;
        continue;
      }
      const Lines cramped = plan.lines - Lines::touching_twice(plan.guardable);
      const Lines unguardable = cramped - Lines::touching(plan.guardable);
      if (!(unguardable - Lines::touching_twice(plan.pairable)).empty()) continue;
      const Bitboard line = cramped.empty() ? plan.lines.front() : cramped.front();
      for (Bitboard cells = line & plan.guardable; cells != 0; cells = without_first(cells)) {
        stack[size] = plan.with_guard(first(cells));
        size += count(closed_by(stack[size].guards)) <= spare + kLongestDig ? 1 : 0;
      }
      if (const Bitboard cells = line & plan.pairable; without_first(cells) != 0) {
        stack[size++] = plan.with_pair(first(cells), first(without_first(cells)));
      }
    }
    return false;
  }

 private:
  static constexpr int kMaxSteps = 16;  // a pairing that is harder to find costs more than it saves
  static constexpr int kLongestDig = kRows - 1;

  struct Plan {
    Lines lines;  // not yet spoilt
    Bitboard guards;
    Bitboard guardable;
    Bitboard pairable;
    Bitboard on_movers;  // playable cells on top of a stone of the mover's

    Plan with_guard(Bitboard cell) const {
      return {lines - Lines::touching(cell), guards | cell, guardable & ~(cell << 1 | cell >> 1),
              pairable & ~(cell >> 1 | (cell >> 3 & on_movers)), on_movers};
    }
    Plan with_pair(Bitboard one, Bitboard other) const {
      const Bitboard both = one | other;
      return {lines - Lines::touching_twice(both), guards, guardable & ~(both << 1 | (both & on_movers) << 3),
              pairable & ~both, on_movers};
    }
  };

  // No answer may fall on the cell below a guard, and no move may call for two answers. That rules out guards just
  // above a cell that a threat or a rising stack of the mover's can force, and pairs that would make a stack of three.
  Plan first_plan() const {
    const Bitboard open = playable(node_.filled());
    const Bitboard on_one = open & node_.mover << 1;
    const Bitboard on_two = on_one & node_.mover << 2;
    const Bitboard over_threats = node_.waiter_threats << 1;
    return {Lines::within(kBoard & ~node_.waiter & ~over_threats).without_verticals(), 0,
            empty_ & ~open & ~(on_two << 2) & ~(over_threats << 1), open & ~on_two, on_one};
  }

  Bitboard closed_by(Bitboard guards) const { return empty_ & ~under(guards >> 1); }

  // The most cells that can be empty when the waiter runs out of moves. If the open cells are even in number, it is
  // the mover who runs out, and who must first dig through a closed column as far as an unpaired cell.
  int empty_at_breakdown(Bitboard guards) const {
    const Bitboard closed = closed_by(guards);
    if (count(empty_ & ~closed) % 2 != 0) return count(closed);
    int most = 0;
    for (Bitboard odd = guards & kOddRows; odd != 0; odd &= ~whole_column(odd)) {
      const Bitboard column = whole_column(odd);
      if ((first(guards & column) & node_.waiter_threats) != 0) continue;
      const int dig = (guards & column & kEvenRows) != 0 ? 3 : count(closed & column);
      most = std::max(most, count(closed) - dig);
    }
    return most;
  }

  const Node& node_;
  Bitboard empty_;
};

}  // namespace parlor::connect4
