#include "connect4/search/search.hpp"

#include <algorithm>
#include <memory>

#include "connect4/search/boards.hpp"
#include "connect4/search/searcher.hpp"

namespace parlor::connect4 {
namespace {

// The whole search is inlined into each of these, and so compiled once for each instruction set.
template <class Board>
[[gnu::flatten]] int expand_portably(Searcher<Board>& searcher, const typename Searcher<Board>::Branch& branch,
                                     int target) {
  return searcher.template search<expand_portably<Board>>(branch, target);
}

#ifdef __x86_64__
template <class Board>
[[gnu::flatten, gnu::target("avx2,bmi,bmi2,popcnt")]] int expand_with_avx2(
    Searcher<Board>& searcher, const typename Searcher<Board>::Branch& branch, int target) {
  return searcher.template search<expand_with_avx2<Board>>(branch, target);
}
#endif

template <class Board>
typename Searcher<Board>::Expand* expander([[maybe_unused]] Instructions instructions) {
#ifdef __x86_64__
  if (instructions == Instructions::kBest && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) {
    return expand_with_avx2<Board>;
  }
#endif
  return expand_portably<Board>;
}

// Takes threads out of the count of spare ones for as long as it lives.
class Engaged {
 public:
  Engaged(std::atomic<int>& spare, int threads) : spare_(spare), threads_(threads) { spare_ -= threads_; }
  ~Engaged() { spare_ += threads_; }
  Engaged(const Engaged&) = delete;
  Engaged& operator=(const Engaged&) = delete;

 private:
  std::atomic<int>& spare_;
  int threads_;
};

}  // namespace

// Starts alone. If it goes on for long while threads are spare, it starts again as a team, from what the table holds.
template <class Board>
class Search::Probe {
  using Tables = connect4::Tables<typename Board::Table>;

 public:
  Probe(const Search& search, const Board& board, Tables& tables, const Position& position, int target)
      : search_(search), board_(board), tables_(tables), position_(position), target_(target) {}

  std::optional<int> run(Effort& effort, const SearchWatch& watch) const {
    if (effort <= 0) return std::nullopt;
    const Engaged asker(search_.spare_threads_, 1);
    Errand errand{watch, search_.spare_threads_, effort / Board::kEffortPerNode};
    std::optional<int> score = answer(errand);
    if (!score && errand.goes_on()) score = answer_as_a_team(errand);
    if (watch.stop.stop_requested()) throw Cancelled();
    effort = errand.nodes_left * Board::kEffortPerNode;
    return score;
  }

 private:
  std::optional<int> answer(Errand& errand) const {
    const typename Tables::Loan loan(tables_);
    std::int64_t& on_scratch = loan.nodes_on_scratch_alone();
    if (errand.team != nullptr) on_scratch = 0;
    Searcher searcher(board_, loan.shared(), loan.scratch(), errand, on_scratch);
    const std::optional<int> score =
        searcher.answer(position_, target_, expander<Board>(search_.settings_.instructions));
    on_scratch -= std::min<std::int64_t>(on_scratch, searcher.nodes());
    return score;
  }

  std::optional<int> answer_as_a_team(Errand& errand) const {
    const int helpers = std::max(search_.spare_threads_.load(), 0);
    const Engaged engaged(search_.spare_threads_, helpers);
    const auto team = std::make_unique<Team>();
    errand.team = team.get();
    std::optional<int> score;
    search_.settings_.parallel(1 + helpers, [&](int /*thread*/) {
      const std::optional<int> found = errand.goes_on() ? answer(errand) : std::nullopt;
      if (found && !errand.answered.exchange(true)) score = found;
    });
    return score;
  }

  const Search& search_;
  Board board_;
  Tables& tables_;
  const Position& position_;
  int target_;
};

// It leans away from a draw, since a search for a quicker win is a shallower one.
int Search::likely_target(const Position& position) {
  if (!position.size().standard()) return 1;
  const auto node = Node<Bitboard>::of(StandardBoard::grid, position);
  const auto odds = [&](int target) { return Network::trained().forecast(node, target)[Network::kOdds]; };
  const int step = odds(1) > 0 ? 1 : -1;
  int target = 1;
  while (node.depth_for(target) > 0 && step * odds(target + step) > -Network::kAnswerScale) target += step;
  return target;
}

std::optional<int> Search::probe(const Position& position, int target, Effort& effort, const SearchWatch& watch) const {
  const auto on = [&]<class Board>(const Board& board, Tables<typename Board::Table>& tables) {
    return Probe<Board>(*this, board, tables, position, target).run(effort, watch);
  };
  const Size size = position.size();
  if (size.standard()) return on(StandardBoard(), standard_tables_);
  if (fits_bitboard(size)) return on(OtherBoard<Bitboard>{.grid = Grid<Bitboard>(size)}, other_tables_);
  return on(OtherBoard<Cells>{.grid = position.grid()}, other_tables_);
}

}  // namespace parlor::connect4
