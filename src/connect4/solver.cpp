#include "connect4/solver.hpp"

#include <algorithm>

namespace parlor::connect4 {
namespace {

// Looking for a win that scores more than this is a shallow search, and costs little if there is none.
constexpr int kQuickWin = 6;

constexpr int kThreadsBesideTheTable = 4;
constexpr std::size_t kFreshTableBytes = std::size_t{4} << 20;

Effort effort_on(const Position& position, Effort effort) { return position.size().standard() ? kEndless : effort; }

SearchSettings search_settings_of(const SolverSettings& settings) {
  const int threads = settings.usable_threads();
  return {settings.table_bytes - std::max(threads - kThreadsBesideTheTable, 0) * kScratchBytes, settings.memory,
          settings.instructions, threads, settings.parallel};
}

// Gives each of the `columns` in turn an equal share of the effort, and of what those before it have left over.
template <class Work>
void share_effort(const Moves& columns, Effort& effort, const Work& work) {
  for (auto waiting = std::ssize(columns); const int column : columns) {
    Effort share = effort / waiting--;
    effort -= share;
    work(column, share);
    effort += share;
  }
}

}  // namespace

Bounds best_among(const ColumnBounds& columns) {
  Bounds best{-kMaxScore, -kMaxScore};
  for (const std::optional<Bounds>& column : columns) {
    if (column) best = {std::max(best.lower, column->lower), std::max(best.upper, column->upper)};
  }
  return best;
}

int SolverSettings::usable_threads() const {
  return static_cast<int>(std::min<std::size_t>(threads, kThreadsBesideTheTable + table_bytes / 2 / kScratchBytes));
}

Solver::Solver(const SolverSettings& settings) : Solver(settings.book, search_settings_of(settings)) {}

Solver Solver::afresh() const {
  const SearchSettings& own = search_.settings();
  return {book_, {kFreshTableBytes, own.memory, own.instructions, 1, one_by_one}};
}

int Solver::score(const Position& position, const SearchWatch& watch) const {
  return bounds(position, watch, kEndless).lower;
}

int Solver::outcome(const Position& position, const SearchWatch& watch) const {
  if (reaches(position, 1, watch)) return 1;
  return reaches(position, 0, watch) ? 0 : -1;
}

bool Solver::reaches(const Position& position, int target, const SearchWatch& watch) const {
  Bounds known = known_bounds(position);
  Effort effort = kEndless;
  narrow(known, position, target, effort, watch);
  return known.lower >= target;
}

ColumnScores Solver::column_scores(const Position& position, const SearchWatch& watch) const {
  ColumnScores scores(position.size().columns);
  for (const int column : position.legal_moves()) scores[column] = -score(position.after(column), watch);
  return scores;
}

Moves Solver::best_moves(const Position& position, const SearchWatch& watch) const {
  const int best = score(position, watch);
  Moves moves = position.legal_moves();
  std::erase_if(moves, [&](int column) { return !keeps(position, column, best, watch); });
  return moves;
}

Bounds Solver::bounds(const Position& position, const SearchWatch& watch, Effort effort) const {
  Bounds known = known_bounds(position);
  effort = effort_on(position, effort);
  close_in(known, position, effort, watch);
  return known;
}

std::optional<int> Solver::proved_outcome(const Position& position, int at_least, const SearchWatch& watch,
                                          Effort effort) const {
  Bounds known = known_bounds(position);
  if (at_least >= 0) known.lower = std::max(known.lower, at_least);
  effort = effort_on(position, effort);
  if (narrow(known, position, 1, effort, watch)) narrow(known, position, 0, effort, watch);
  return known.outcome();
}

ColumnBounds Solver::column_bounds(const Position& position, const SearchWatch& watch, Effort effort) const {
  return bound_columns(position, true, effort_on(position, effort), watch);
}

ColumnBounds Solver::contenders(const Position& position, const SearchWatch& watch, Effort effort) const {
  return bound_columns(position, false, effort_on(position, effort), watch);
}

// The position's own score comes first, and then which moves keep it, since that much is enough to play by.
ColumnBounds Solver::bound_columns(const Position& position, bool every_one, Effort effort,
                                   const SearchWatch& watch) const {
  Bounds best = known_bounds(position);
  Effort half = effort / 2;
  effort -= half;
  close_in(best, position, half, watch);
  effort += half;

  // For the opponent, after each move.
  ColumnBounds replies(position.size().columns);
  Moves open = position.legal_moves();
  for (const int column : open) {
    const Bounds known = known_bounds(position.after(column));
    replies[column] = {std::max(known.lower, -best.upper), known.upper};
  }
  share_effort(open, effort, [&](int column, Effort& share) {
    narrow(*replies[column], position.after(column), 1 - best.lower, share, watch);
  });
  for (int round = every_one || !best.exact() ? 2 : 0; round > 0; --round) {
    std::erase_if(open, [&](int column) {
      return replies[column]->exact() || (!every_one && -replies[column]->lower < best.lower);
    });
    share_effort(open, effort,
                 [&](int column, Effort& share) { close_in(*replies[column], position.after(column), share, watch); });
  }
  for (std::optional<Bounds>& reply : replies) {
    if (reply) reply = -*reply;
  }
  return replies;
}

Bounds Solver::known_bounds(const Position& position) const {
  const int played = position.played();
  const Size size = position.size();
  const auto exactly = [](int score) { return Bounds{score, score}; };
  if (position.over()) return exactly(position.winner() ? -size.win_on_move(played) : 0);
  if (position.can_win_at_once()) return exactly(size.win_on_move(played + 1));
  if (const std::optional<int> listed = book_.score(position)) return exactly(*listed);
  return {-size.win_on_move(played + 2), size.win_on_move(played + 3)};
}

bool Solver::narrow(Bounds& bounds, const Position& position, int target, Effort& effort,
                    const SearchWatch& watch) const {
  if (target <= bounds.lower || target > bounds.upper) return true;
  const std::optional<int> bound = search_.probe(position, target, effort, watch);
  if (bound) (*bound >= target ? bounds.lower : bounds.upper) = *bound;
  return bound.has_value();
}

void Solver::close_in(Bounds& bounds, const Position& position, Effort& effort, const SearchWatch& watch) const {
  const auto ask = [&](int target) { return narrow(bounds, position, target, effort, watch); };
  if (bounds.exact()) return;
  const int likely = Search::likely_target(position);
  const int quick = std::max({kQuickWin, likely, 1 - likely});
  for (int target = position.size().win_on_move(position.played() + 3); target > quick; --target) {
    if (!ask(target) || !ask(1 - target)) return;
  }
  while (!bounds.exact() && ask(std::clamp(likely, bounds.lower + 1, bounds.upper))) {
  }
}

}  // namespace parlor::connect4
