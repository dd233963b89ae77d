#include "connect4/search/network.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "connect4/solver.hpp"
#include "plain_game.hpp"

namespace parlor::connect4 {
namespace {

Node<Bitboard> node_after(const Moves& moves) { return Node<Bitboard>::of(Grid<Bitboard>(), Position(moves)); }

TEST(Network, NumbersEachFeatureOfAQuestionApartAndInRange) {
  Random random(1);
  for (int round = 0; round < 500; ++round) {
    std::set<int> seen;
    Features::for_each(node_after(quiet_game(round % 40, random)), round % 43 - 21, [&](int feature) {
      EXPECT_TRUE(seen.insert(feature).second);
      EXPECT_GE(feature, 0);
      EXPECT_LT(feature, Features::kCount);
    });
  }
}

TEST(Network, IsToldOfEveryLineButTheVerticalOnesOnAnEmptyBoard) {
  int features = 0;
  Features::for_each(node_after({}), 1, [&](int /*feature*/) { ++features; });
  EXPECT_EQ(features, 2 * (69 - 21) + 7 + 2);
}

// Weights that were trained for other features would do no better than chance.
TEST(Network, MostlyForecastsWhoWins) {
  const Solver solver({.table_bytes = 4 << 20, .book = Book()});
  Random random(2);
  std::array<int, 2> cases{}, right{};
  while (std::ranges::min(cases) < 100) {
    const Moves moves = quiet_game(16 + static_cast<int>(random.below(6)), random);
    const Node<Bitboard> node = node_after(moves);
    if (Position(moves).can_win_at_once() || without_first(node.moves) == 0) continue;
    const bool wins = solver.reaches(Position(moves), 1);
    ++cases[wins ? 1 : 0];
    right[wins ? 1 : 0] += (Network::trained().forecast(node, 1)[Network::kOdds] > 0) == wins ? 1 : 0;
  }
  EXPECT_GT(right[0], 0.7 * cases[0]);
  EXPECT_GT(right[1], 0.7 * cases[1]);
}

}  // namespace
}  // namespace parlor::connect4
