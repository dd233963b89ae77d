#pragma once

#include <array>
#include <optional>

#include "connect4/book.hpp"
#include "connect4/position.hpp"
#include "connect4/search/search.hpp"

namespace parlor::connect4 {

// For each column, the score of the side to move if it plays there; nothing where it cannot.
using ColumnScores = std::array<std::optional<int>, kColumns>;

inline constexpr std::size_t kDefaultTableMebibytes = 128;

struct SolverSettings {
  std::size_t table_bytes = kDefaultTableMebibytes << 20;
  Book book = Book::built_in();
  Instructions instructions = Instructions::kBest;
};

// Finds exact scores. Any number of threads may ask at once, and all gain from what the others have found.
// Each question throws Cancelled if its `watch` is told to stop.
class Solver {
 public:
  explicit Solver(const SolverSettings& settings = {}) : settings_(settings), table_(settings.table_bytes) {}

  int score(const Position& position, const Watch& watch = {}) const;

  // These two are cheaper than the score: 1, 0 or -1 for a win, a draw or a loss; whether it is `target` or more.
  int outcome(const Position& position, const Watch& watch = {}) const;
  bool reaches(const Position& position, int target, const Watch& watch = {}) const;

  ColumnScores column_scores(const Position& position, const Watch& watch = {}) const;
  // The moves with the highest score, from the left. Cheaper than scoring every column.
  Moves best_moves(const Position& position, const Watch& watch = {}) const;
  // Whether the side to move gets `score` or more by playing `column`.
  bool keeps(const Position& position, int column, int score, const Watch& watch = {}) const {
    return !reaches(position.after(column), 1 - score, watch);
  }

 private:
  Bounds known_bounds(const Position& position) const;
  // Moves one of the bounds so that they lie on one side of `target`: wholly under it, or from it up.
  void narrow(Bounds& bounds, const Position& position, int target, const Watch& watch) const;

  SolverSettings settings_;
  Table table_;
};

// One solver with the default settings, made when first asked for.
const Solver& shared_solver();

}  // namespace parlor::connect4
