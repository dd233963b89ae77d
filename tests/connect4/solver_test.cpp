#include "connect4/solver.hpp"

#include <gtest/gtest.h>

#include <fstream>
#include <thread>

#include "harness/files.hpp"
#include "plain_game.hpp"

namespace parlor::connect4 {
namespace {

const SolverSettings kBookless = {.table_bytes = 4 << 20, .book = Book()};

TEST(Solver, AgreesWithAPlainMinimaxOnLatePositions) {
  const Solver solver(kBookless);
  Random random(2);
  for (int round = 0; round < 400; ++round) {
    const Moves moves = quiet_game(31 + round % 12, random);
    const int score = PlainGame(moves).score();
    ASSERT_EQ(solver.outcome(Position(moves)), outcome_of(score)) << format_moves(moves);
    ASSERT_EQ(solver.score(Position(moves)), score) << format_moves(moves);
  }
}

TEST(Solver, ScoresFinishedGamesAndWinsAtOnce) {
  const Solver solver(kBookless);
  EXPECT_EQ(solver.score(position_after("121212")), 18);
  EXPECT_EQ(solver.score(position_after("1212121")), -18);
  EXPECT_EQ(solver.score(position_after("753333555535317744411717711666666222222444")), 0);
}

TEST(Solver, GivesAPositionTheScoreOfItsBestColumns) {
  const Solver solver(kBookless);
  Random random(3);
  for (int round = 0; round < 40; ++round) {
    const Position position(quiet_game(18 + round % 8, random));
    const int score = solver.score(position);
    const ColumnScores columns = solver.column_scores(position);
    Moves best;
    for (int column = 0; column < Size().columns; ++column) {
      EXPECT_EQ(columns[column].has_value(), position.has_room(column));
      if (columns[column] == score) best.push_back(column);
    }
    EXPECT_EQ(std::ranges::max(columns), score);
    EXPECT_EQ(solver.best_moves(position), best);
  }
}

TEST(Solver, SearchesTheSameNodesOnEveryInstructionSet) {
  const auto search = [](Instructions instructions) {
    std::atomic<std::uint64_t> nodes = 0;
    const Solver solver({.table_bytes = TranspositionTable::kMinBytes, .book = Book(), .instructions = instructions});
    const int score = solver.score(position_after("75333355553531"), {.nodes = &nodes});
    return std::pair(score, nodes.load());
  };
  const auto portable = search(Instructions::kPortable);
  EXPECT_GT(portable.second, 1000U);
  EXPECT_EQ(search(Instructions::kBest), portable);
}

TEST(Solver, StaysRightWhenThreadsShareATinyTable) {
  Random random(4);
  std::vector<std::pair<Position, int>> cases;
  const Solver alone(kBookless);
  for (int round = 0; round < 20; ++round) {
    const Position position(quiet_game(16, random));
    cases.emplace_back(position, alone.score(position));
  }
  const Solver shared({.table_bytes = TranspositionTable::kMinBytes, .book = Book()});
  std::array<std::jthread, 3> threads;
  for (std::jthread& thread : threads) {
    thread = std::jthread([&] {
      for (const auto& [position, score] : cases) EXPECT_EQ(shared.score(position), score);
    });
  }
}

TEST(Solver, GivesTheSameScoresAsATeam) {
  std::atomic<int> teams = 0;
  const auto on_threads = [&](int threads, const std::function<void(int)>& work) {
    ++teams;
    std::vector<std::jthread> members(threads);
    for (int thread = 0; thread < threads; ++thread) members[thread] = std::jthread(work, thread);
  };
  const Solver team({.table_bytes = 1 << 20, .threads = 3, .parallel = on_threads});
  for (const auto& [size, moves, score] :
       {std::tuple{Size(), "251", 4}, {Size{7, 5}, "-", 0}, {Size{5, 8}, "3333", 0}}) {
    const int before = teams;
    EXPECT_EQ(team.score(position_after(moves, size)), score) << format_size(size);
    EXPECT_GT(teams, before) << format_size(size);
  }
}

TEST(Solver, SharesItsMemoryAmongItsThreads) {
  EXPECT_EQ((SolverSettings{.table_bytes = 1 << 20, .threads = 64}.usable_threads()), 4);
  EXPECT_EQ((SolverSettings{.table_bytes = 128 << 20, .threads = 64}.usable_threads()), 64);
}

TEST(Solver, StopsWhenToldAndIsRightAfterwards) {
  const Position position = position_after("75333355553531");
  const Solver solver(kBookless);
  std::stop_source stop;
  std::atomic<std::uint64_t> nodes = 0;
  const std::jthread stopper([&] {
    while (nodes < 20'000) std::this_thread::yield();
    stop.request_stop();
  });
  EXPECT_THROW(solver.score(position_after("7"), {stop.get_token(), &nodes}), Cancelled);
  EXPECT_EQ(solver.score(position), Solver(kBookless).score(position));
}

TEST(Solver, MatchesPascalPonsSets) {
  if (!test::has_shared_files()) GTEST_SKIP() << "../shared is absent";
  const Solver solver(kBookless);
  for (const auto& [name, positions] :
       {std::pair{"L3_R1", 1000}, {"L2_R1", 1000}, {"L1_R1", 1000}, {"L2_R2", 200}, {"L1_R2", 10}, {"L1_R3", 1}}) {
    std::ifstream set(test::shared_path(std::string("connect4/Test_") + name));
    for (int line = 0; line < positions; ++line) {
      std::string moves;
      int score = 0;
      ASSERT_TRUE(set >> moves >> score) << name;
      ASSERT_EQ(solver.score(position_after(moves)), score) << moves;
    }
  }
}

}  // namespace
}  // namespace parlor::connect4
