#pragma once

#include "connect4/lines.hpp"

namespace parlor::connect4 {

// A position as the search sees it. A threat is an empty cell that would complete a line.
// The search only visits nodes whose mover cannot win at once.
struct Node {
  Bitboard mover;
  Bitboard waiter;
  Bitboard mover_threats;
  Bitboard waiter_threats;
  Bitboard moves;  // those that do not lose at once
  int played;

  static Node of(Bitboard mover, Bitboard waiter) {
    const Bitboard empty = kBoard & ~(mover | waiter);
    return make(mover, waiter, Lines::completions(mover) & empty, count(mover | waiter));
  }

  Node after(Bitboard move) const { return make(waiter, mover | move, waiter_threats & ~move, played + 1); }

  Bitboard filled() const { return mover | waiter; }
  Bitboard empty() const { return kBoard & ~filled(); }
  Bitboard key() const { return canonical_key(mover, filled()); }
  bool red_moves() const { return played % 2 == 0; }

 private:
  static Node make(Bitboard mover, Bitboard waiter, Bitboard mover_threats, int played) {
    const Bitboard threats = Lines::completions(waiter) & kBoard & ~(mover | waiter);
    const Bitboard open = playable(mover | waiter);
    const Bitboard blocks = open & threats;
    const Bitboard candidates = blocks == 0 ? open : blocks;
    const Bitboard moves = without_first(blocks) == 0 ? candidates & ~(threats >> 1) : 0;
    return {mover, waiter, mover_threats, threats, moves, played};
  }
};

}  // namespace parlor::connect4
