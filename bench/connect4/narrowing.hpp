#pragma once

#include <algorithm>
#include <optional>

#include "connect4/search/searcher.hpp"

namespace parlor::connect4 {

// Asks outwards from a draw, until the score is exact or the searcher's errand ends.
template <class Board>
void narrow_from_a_draw(Searcher<Board>& searcher, const Position& position, typename Searcher<Board>::Expand* expand) {
  for (Bounds known; !known.exact();) {
    const int target = std::clamp(1, known.lower + 1, known.upper);
    const std::optional<int> bound = searcher.answer(position, target, expand);
    if (!bound) return;
    (*bound >= target ? known.lower : known.upper) = *bound;
  }
}

}  // namespace parlor::connect4
