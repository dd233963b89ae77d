#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <utility>

#include "connect4/search/follow_up.hpp"
#include "connect4/search/ordering.hpp"
#include "connect4/search/pairing.hpp"
#include "connect4/search/team.hpp"
#include "connect4/search/watch.hpp"

namespace parlor::connect4 {

// What the threads on one question have in common.
struct Errand {
  const SearchWatch& watch;
  const std::atomic<int>& spare_threads;
  std::atomic<std::int64_t> nodes_left;
  Team* team = nullptr;
  std::atomic<bool> answered = false;

  bool goes_on() const { return nodes_left > 0 && !answered && !watch.stop.stop_requested(); }
};

// One thread's search. Every function here that takes a `target` returns as `probe` does.
// A Board has the types `Bits` and `Table`, a `grid`, the `key` of a node in that table, and `weights` for its moves.
// If `kHasNetwork`, it has a `network` too.
template <class Board>
class Searcher {
  using Bits = typename Board::Bits;
  using Table = typename Board::Table;
  using Node = connect4::Node<Bits>;

 public:
  // Where a move leads once all forced moves after it are played.
  struct Branch {
    Node node;
    typename Table::Slot slot;
    Bits move;
    Bits threats;  // of the side that made the move, just after it
    int sign;      // 1 if the same side is to move there, else -1
    int rank;

    int target_there(int target) const { return sign > 0 ? target : 1 - target; }
  };
  // `search`, compiled for some instruction set.
  using Expand = int(Searcher&, const Branch&, int target);

  // Its first `scratch_nodes` nodes all go in the scratch table.
  Searcher(const Board& board, const Table& table, const Table& scratch, Errand& errand, std::uint64_t scratch_nodes)
      : board_(board), table_(table), scratch_(scratch), errand_(errand), scratch_nodes_(scratch_nodes) {}

  std::uint64_t nodes() const { return nodes_; }

  // Nothing if the errand ends first, or should be handed to a team.
  std::optional<int> answer(const Position& position, int target, Expand* expand) {
    Branch root{.node = Node::of(board_.grid, position), .sign = 1};
    std::optional<int> score = settle(root, target);
    locate(root, target);
    if (!score) score = look_up(root, target);
    if (!score) score = pair_off(root, target);
    try {
      if (!score) score = expand(*this, root, target);
    } catch (const Halted&) {
      return std::nullopt;
    }
    account_for(nodes_ % kNodesPerReport);
    return score;
  }

  template <Expand expand>
  int search(const Branch& branch, int target) {
    const std::uint64_t before = nodes_++;
    if (nodes_ % kNodesPerReport == 0) report();
    target = branch.target_there(target);
    const int score = try_moves<expand>(branch.node, target);
    Table::store(branch.slot, score >= target ? Bounds{.lower = score} : Bounds{.upper = score}, nodes_ - before);
    return branch.sign * score;
  }

 private:
  static constexpr std::uint64_t kNodesPerReport = 512;
  static constexpr int kReportsBeforeSharing = 16;  // a shorter search is not worth starting threads for

  // A search near the end of the game, or with only a few moves to win in, is too small to be worth a trip to main
  // memory. Each thread keeps those in a scratch table that fits the processor's cache.
  static constexpr int kSmallDepth = 15;
  static constexpr int kSharedDepth = 16;    // beyond which a team divides the work
  static constexpr int kForecastDepth = 18;  // from which the search that a forecast saves is worth its time

  using Order = std::array<Branch*, kLongestSide>;

  // The branches that a member of a team is in the middle of, each linked to the one that it came from.
  struct Visit {
    const Branch& branch;
    int target;
    const Visit* outer;
  };
  // These unwind a search: all of it, or as far as a branch that another thread has answered.
  struct Halted {};
  struct Overtaken {
    const Visit* visit;
    int score;
  };

  // Plays forced moves until the mover has a choice, and answers if that needs no search.
  // Left to itself, GCC may keep a copy of this or of `pair_off` out of line, without the caller's instruction set.
  [[gnu::always_inline, gnu::flatten]] std::optional<int> settle(Branch& branch, int target) const {
    Node& node = branch.node;
    for (target = branch.target_there(target);; target = 1 - target) {
      if (node.moves == 0) return branch.sign * -node.win_with(2);
      if (const int most = node.win_with(3); most < target) return branch.sign * most;
      if (const int least = -node.win_with(4); least >= target) return branch.sign * least;
      if (without_first(node.moves) != 0) break;
      node = node.after(board_.grid, node.moves);
      branch.sign = -branch.sign;
    }
    if (const int most = follow_up_bound(board_.grid, node); most < target) return branch.sign * most;
    return std::nullopt;
  }

  void locate(Branch& branch, int target) const {
    const bool small = nodes_ < scratch_nodes_ || branch.node.depth_for(branch.target_there(target)) <= kSmallDepth;
    branch.slot = (small ? scratch_ : table_).locate(board_.key(branch.node));
  }

  static std::optional<int> look_up(const Branch& branch, int target) {
    target = branch.target_there(target);
    const Bounds known = Table::load(branch.slot);
    if (known.lower >= target) return branch.sign * known.lower;
    if (known.upper < target) return branch.sign * known.upper;
    return std::nullopt;
  }

  [[gnu::always_inline, gnu::flatten]] std::optional<int> pair_off(const Branch& branch, int target) const {
    target = branch.target_there(target);
    if (target > 0 && Pairing(board_.grid, branch.node).holds_under(target)) return branch.sign * (target - 1);
    return std::nullopt;
  }

  // Tries every cheap way to answer for all the moves before it searches any of them.
  template <Expand expand>
  int try_moves(const Node& node, int target) {
    std::array<Branch, kLongestSide> branches;
    Order order;
    int best = -kMaxScore;
    int unsettled = 0;
    for (Bits moves = node.moves; moves != 0; moves = without_first(moves)) {
      Branch& branch = branches[unsettled];
      branch.node = node.after(board_.grid, first(moves));
      branch.sign = -1;
      branch.move = first(moves);
      branch.threats = branch.node.waiter_threats;
      if (const std::optional<int> score = settle(branch, target)) {
        if (*score >= target) return *score;
        best = std::max(best, *score);
      } else {
        ++unsettled;
      }
    }
    // A win with the mover's next move but one would have shown by now.
    if (const int most = std::max(node.win_with(5), 0); most < target) return most;

    // Fetches that are asked for together overlap, and the pairings are tried while they are on their way.
    for (int index = 0; index < unsettled; ++index) {
      order[index] = &branches[index];
      locate(branches[index], target);
    }
    int unknown = unsettled;
    const auto drop_answered = [&](const auto& answer_for) {
      for (Branch* branch : std::span(order).first(std::exchange(unknown, 0))) {
        const std::optional<int> score = answer_for(*branch);
        if (!score) order[unknown++] = branch;
        best = std::max(best, score.value_or(best));
        if (best >= target) return;
      }
    };
    drop_answered([&](const Branch& branch) { return pair_off(branch, target); });
    if (best < target) drop_answered([&](const Branch& branch) { return look_up(branch, target); });
    if (best >= target) return best;
    if (unknown > 1) sort(std::span(order).first(unknown), node, target);

    if (errand_.team != nullptr && node.depth_for(target) > kSharedDepth) {
      return std::max(best, share(order, unknown, target, expand));
    }
    for (int index = 0; index < unknown && best < target; ++index) {
      best = std::max(best, expand(*this, *order[index], target));
    }
    return best;
  }

  // The most promising come first.
  void sort(std::span<Branch*> branches, const Node& node, int target) const {
    const bool forecasts = Board::kHasNetwork && node.depth_for(target) >= kForecastDepth;
    const MoveWeights& weights = board_.weights(target > 0, forecasts);
    const MoveRanking ranking(board_.grid, node, weights);
    for (std::size_t index = 0; index < branches.size(); ++index) {
      Branch& branch = *branches[index];
      branch.rank = ranking.rank(branch.move, branch.threats);
      if constexpr (Board::kHasNetwork) {
        if (forecasts) {
          branch.rank +=
              worth_of(board_.network->forecast(branch.node, branch.target_there(target)), branch.sign, weights);
        }
      }
      std::size_t place = index;
      for (; place > 0 && branches[place - 1]->rank < branch.rank; --place) branches[place] = branches[place - 1];
      branches[place] = &branch;
    }
  }

  // The best of the first `size` branches, searched as a member of a team.
  [[gnu::noinline]] int share(Order& order, int size, int target, Expand* expand) {
    int best = -kMaxScore;
    int left_for_last = 0;
    for (int index = 0; index < size && best < target; ++index) {
      if (index > 0 && errand_.team->busy_with(order[index]->slot.bucket)) {
        order[left_for_last++] = order[index];
      } else {
        best = std::max(best, visit(*order[index], target, expand));
      }
    }
    for (int index = 0; index < left_for_last && best < target; ++index) {
      best = std::max(best, visit(*order[index], target, expand));
    }
    return best;
  }

  int visit(const Branch& branch, int target, Expand* expand) {
    std::optional<int> score = look_up(branch, target);
    if (score) return *score;
    const Team::Claim claim(*errand_.team, branch.slot.bucket);
    const Visit here{branch, target, innermost_};
    innermost_ = &here;
    try {
      score = expand(*this, branch, target);
    } catch (const Overtaken& news) {
      if (news.visit != &here) throw;
      score = news.score;
    }
    innermost_ = here.outer;
    return *score;
  }

  void account_for(std::uint64_t nodes) const {
    if (errand_.watch.nodes != nullptr) errand_.watch.nodes->fetch_add(nodes, std::memory_order_relaxed);
    errand_.nodes_left.fetch_sub(static_cast<std::int64_t>(nodes), std::memory_order_relaxed);
  }

  [[gnu::noinline]] void report() {
    account_for(kNodesPerReport);
    const bool could_share = errand_.team == nullptr && errand_.spare_threads > 0 && nodes_ >= scratch_nodes_;
    reports_unshared_ = could_share ? reports_unshared_ + 1 : 0;
    if (!errand_.goes_on() || reports_unshared_ == kReportsBeforeSharing) throw Halted();
    std::optional<Overtaken> outermost;
    for (const Visit* open = innermost_; open != nullptr; open = open->outer) {
      if (const std::optional<int> score = look_up(open->branch, open->target)) outermost = {open, *score};
    }
    if (outermost) throw Overtaken(*outermost);
  }

  const Board board_;
  const Table& table_;
  const Table& scratch_;
  Errand& errand_;
  std::uint64_t scratch_nodes_;
  std::uint64_t nodes_ = 0;
  int reports_unshared_ = 0;
  const Visit* innermost_ = nullptr;
};

}  // namespace parlor::connect4
