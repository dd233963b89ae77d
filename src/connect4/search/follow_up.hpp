#pragma once

#include <algorithm>

#include "connect4/score.hpp"
#include "connect4/search/node.hpp"

// The waiter answers every move in the same column, and so claims every other cell of it. If the cells that are left
// hold no line for the mover, the game is decided without a search.
namespace parlor::connect4 {

// An upper bound on the mover's score if the waiter claims the cells in `rows`. A playable cell cannot be claimed and
// counts as the mover's; `rows` must hold an even number of those, so that the waiter can answer one with another.
inline int follow_up_bound(const Node& node, Bitboard rows) {
  const Bitboard claimable = rows & node.empty() & ~playable(node.filled());
  const Bitboard in_reach = under((node.waiter_threats & claimable) << 1);
  const Bitboard claimed = claimable & in_reach;
  const Bitboard threats = node.waiter_threats & claimed;
  const Bitboard open = node.empty() & in_reach;
  Lines mover_lines = Lines::within(node.mover | (open & ~claimed));
  if (!(mover_lines - Lines::touching(open & ~under(claimed << 1))).empty()) return kMaxScore;

  // The mover puts off a loss by playing these cells, less those that would hand the waiter a longer line.
  const Bitboard delays = open & ~(threats | threats >> 1);
  int delays_denied = threats != 0 ? 0 : -1;
  for (Lines wins = Lines::within(node.waiter | (claimed & ~threats)); !wins.empty();) {
    const Bitboard line = wins.front();
    wins = wins - Lines::within(line);
    Lines too_late = mover_lines;  // those that need a cell above each cell that this line needs
    int denied = kCells;
    for (Bitboard needed = line & open; needed != 0; needed = without_first(needed)) {
      const Bitboard from_its_support_up = whole_column(needed) & -(first(needed) >> 1);
      too_late = too_late & Lines::touching(whole_column(needed) & -first(needed));
      denied = std::min(denied, count(delays & from_its_support_up));
    }
    mover_lines = mover_lines - too_late;
    delays_denied = std::max(delays_denied, denied);
  }
  if (!mover_lines.empty()) return kMaxScore;
  return delays_denied < 0 ? 0 : -win_on_move(node.played + count(delays) - delays_denied + 2);
}

// An upper bound on the score of a mover who has no threat to block.
// Black claims the even rows. Red does so too, given a threat in an odd row:
// its column, where red claims the odd rows, then makes up for black's being the one to move.
inline int follow_up_bound(const Node& node) {
  if (node.red_moves()) return follow_up_bound(node, kEvenRows);
  int bound = kMaxScore;
  for (Bitboard odd = node.waiter_threats & kOddRows & under(node.waiter_threats & kEvenRows); odd != 0;
       odd &= ~whole_column(odd)) {
    bound = std::min(bound, follow_up_bound(node, kEvenRows ^ whole_column(odd)));
  }
  return bound;
}

}  // namespace parlor::connect4
