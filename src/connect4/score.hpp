#pragma once

#include "connect4/bitboard.hpp"

// A score is for the side to move: 0 is a draw, a win is 22 minus the stones that the winner will have played, and a
// loss is the negative of the opponent's score.
namespace parlor::connect4 {

inline constexpr int kMaxScore = kCells / 2;

// The score of whoever wins with move number `move` of the game, counted from 1.
constexpr int win_on_move(int move) { return (kCells + 2 - move) / 2; }

// How many more stones the winner plays, for a score other than 0 after `moves_played` moves.
constexpr int moves_to_win(int score, int moves_played) {
  return score > 0 ? kMaxScore + 1 - score - moves_played / 2 : kMaxScore + 1 + score - (moves_played + 1) / 2;
}

// 1, 0 or -1 for a win, a draw or a loss.
constexpr int outcome_of(int score) { return static_cast<int>(score > 0) - static_cast<int>(score < 0); }

// What is known of a score: it lies from `lower` to `upper`, both included.
struct Bounds {
  int lower = -kMaxScore;
  int upper = kMaxScore;

  constexpr Bounds operator-() const { return {-upper, -lower}; }
  bool operator==(const Bounds&) const = default;
};

}  // namespace parlor::connect4
