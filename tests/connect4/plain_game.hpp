#pragma once

#include <algorithm>

#include "connect4/position.hpp"
#include "parlor/random.hpp"

namespace parlor::connect4 {

// The game on a plain grid, with a plain minimax. It shares nothing with the bitboards that it checks.
class PlainGame {
 public:
  explicit PlainGame(const Moves& moves) {
    for (const int column : moves) drop(column);
  }

  bool wins_with(int column) const {
    const int row = heights_[column];
    const auto run = [&](int right, int up) {
      int length = 0;
      while (holds(column + (length + 1) * right, row + (length + 1) * up, mover())) ++length;
      return length;
    };
    return run(0, -1) >= 3 || run(1, 0) + run(-1, 0) >= 3 || run(1, 1) + run(-1, -1) >= 3 ||
           run(1, -1) + run(-1, 1) >= 3;
  }

  int score() {
    int best = played_ == 42 ? 0 : -99;
    for (int column = 0; column < 7; ++column) {
      if (heights_[column] < 6 && wins_with(column)) return 22 - (played_ / 2 + 1);
    }
    for (int column = 0; column < 7; ++column) {
      if (heights_[column] == 6) continue;
      drop(column);
      best = std::max(best, -score());
      grid_[column][--heights_[column]] = 0;
      --played_;
    }
    return best;
  }

 private:
  int mover() const { return 1 + played_ % 2; }
  bool holds(int column, int row, int player) const {
    return column >= 0 && column < 7 && row >= 0 && row < 6 && grid_[column][row] == player;
  }
  void drop(int column) {
    grid_[column][heights_[column]++] = mover();
    ++played_;
  }

  int grid_[7][6] = {};
  int heights_[7] = {};
  int played_ = 0;
};

// A random game of that length in which neither side ever could have won at once.
inline Moves quiet_game(int length, Random& random) {
  Moves moves;
  for (Position position; position.played() < length;) {
    Moves quiet = position.legal_moves();
    std::erase_if(quiet, [&](int column) { return position.after(column).can_win_at_once(); });
    if (quiet.empty()) return quiet_game(length, random);
    moves.push_back(quiet[random.below(quiet.size())]);
    position = position.after(moves.back());
  }
  return moves;
}

inline Position position_after(std::string_view moves) { return Position(parse_moves(moves)); }

}  // namespace parlor::connect4
