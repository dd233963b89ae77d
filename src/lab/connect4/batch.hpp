#pragma once

#include <functional>
#include <optional>

#include "connect4/position.hpp"

namespace parlor::lab {

// Many positions to score. `next` and `report` are each called by one thread at a time, `score` by many.
struct Connect4Batch {
  std::function<std::optional<connect4::Moves>()> next;  // nothing at the end
  std::function<int(const connect4::Position&)> score;
  std::function<void(const connect4::Moves&, int score)> report;  // in the order of `next`
};

// If `next` throws, the positions that it gave before are still reported.
void run_batch(const Connect4Batch& batch, int threads);

}  // namespace parlor::lab
