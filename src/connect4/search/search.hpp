#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>

#include "connect4/position.hpp"
#include "connect4/search/table.hpp"
#include "connect4/search/tables.hpp"
#include "connect4/search/watch.hpp"
#include "connect4/search/wide_table.hpp"
#include "support/memory.hpp"
#include "support/parallel.hpp"

namespace parlor::connect4 {

enum class Instructions { kBest, kPortable };

// How long a search may go on, in nodes; one on a board too large for a Bitboard counts as several.
using Effort = std::int64_t;
inline constexpr Effort kEndless = std::numeric_limits<Effort>::max() / 2;

struct SearchSettings {
  std::size_t table_bytes;
  ZeroedMemory memory;
  Instructions instructions;
  int threads;
  Parallel parallel;
};

// Answers one kind of question, on any board and for any number of threads at once.
class Search {
 public:
  explicit Search(SearchSettings settings)
      : settings_(std::move(settings)),
        standard_tables_(settings_.table_bytes, settings_.memory),
        other_tables_(settings_.table_bytes, settings_.memory),
        spare_threads_(settings_.threads) {}

  // Asks whether the mover, who cannot win at once, scores `target` or more. A result of `target` or more is a lower
  // bound on the score, and a smaller one an upper bound. What it spends comes off `effort`, and if that runs out there
  // is no result. Throws Cancelled.
  std::optional<int> probe(const Position& position, int target, Effort& effort, const SearchWatch& watch) const;

  // The target that is best asked first of such a position: about its score, and 1 on any board but the standard one.
  static int likely_target(const Position& position);

  const SearchSettings& settings() const { return settings_; }

 private:
  template <class Board>
  class Probe;

  SearchSettings settings_;
  mutable Tables<TranspositionTable> standard_tables_;
  mutable Tables<WideTable> other_tables_;
  mutable std::atomic<int> spare_threads_;  // under 0 if more ask at once than the settings provide for
};

}  // namespace parlor::connect4
