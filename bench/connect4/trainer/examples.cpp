#include "examples.hpp"

#include <cmath>

#include "../narrowing.hpp"
#include "connect4/search/boards.hpp"
#include "connect4/search/searcher.hpp"

namespace parlor::connect4 {
namespace {

constexpr int kShortestOpening = 2, kLongestOpening = 13;
// So that no one opening gives most of the examples.
constexpr std::int64_t kMostNodesOfAnOpening = 500'000;
constexpr std::size_t kTableBytes = std::size_t{4} << 20;

// A wrong forecast wastes about as much at each depth, so the many shallow searches are thinned out.
constexpr int kShallowest = 13, kDeepEnoughToKeepAll = 22;

thread_local std::vector<Example> gathered;

bool is_kept(int depth, std::uint64_t node_number) {
  return depth >= kShallowest && node_number % (1U << std::max(kDeepEnoughToKeepAll + 1 - depth, 0) / 2) == 0;
}

[[gnu::flatten]] int expand(Searcher<StandardBoard>& searcher, const Searcher<StandardBoard>::Branch& branch,
                            int target) {
  const std::uint64_t before = searcher.nodes();
  const int score = searcher.search<expand>(branch, target);
  const int asked = branch.target_there(target);
  if (is_kept(branch.node.depth_for(asked), before)) {
    gathered.push_back({branch.node.mover, branch.node.waiter, static_cast<std::int16_t>(asked),
                        static_cast<std::int16_t>(branch.sign * score >= asked),
                        std::log(static_cast<float>(searcher.nodes() - before))});
  }
  return score;
}

Position random_opening(Random& random) {
  const int moves = kShortestOpening + static_cast<int>(random.below(kLongestOpening - kShortestOpening + 1));
  Position position;
  while (position.played() < moves) {
    const Moves legal = position.legal_moves();
    position = position.after(legal[random.below(legal.size())]);
    if (position.can_win_at_once()) position = {};
  }
  return position;
}

}  // namespace

Node<Bitboard> Example::node(bool mirrored) const {
  constexpr Grid<Bitboard> kGrid;
  if (mirrored) return Node<Bitboard>::of(kGrid, kGrid.mirrored(mover), kGrid.mirrored(waiter));
  return Node<Bitboard>::of(kGrid, mover, waiter);
}

std::vector<Example> gather_examples(const Network& network, std::int64_t nodes, Random& random) {
  const TranspositionTable table(kTableBytes), scratch(kScratchBytes);
  const SearchWatch watch;
  const std::atomic<int> no_spare_threads = 0;
  while (nodes > 0) {
    Errand errand{watch, no_spare_threads, kMostNodesOfAnOpening};
    Searcher searcher(StandardBoard{.network = &network}, table, scratch, errand, 0);
    narrow_from_a_draw(searcher, random_opening(random), expand);
    nodes -= static_cast<std::int64_t>(searcher.nodes());
  }
  return std::exchange(gathered, {});
}

}  // namespace parlor::connect4
