#include "connect4/book.hpp"

#include <gtest/gtest.h>

#include "connect4/solver.hpp"
#include "plain_game.hpp"

namespace parlor::connect4 {
namespace {

TEST(Book, WorksOutShorterOpeningsFromLongerOnes) {
  ScoresByKey scores;
  for (const Moves& moves : openings(1)) scores[Position(moves).key()] = 5 - moves.front();
  const std::string bytes = compile_book(scores, 1);
  const Book book(bytes);
  EXPECT_EQ(book.size(), 5U);
  EXPECT_EQ(book.score(Position()), -2);
  EXPECT_EQ(book.score(position_after("6")), 4);
  EXPECT_EQ(book.score(position_after("66")), std::nullopt);
}

TEST(Book, LeavesOutWhatRestsOnAMissingScore) {
  const std::string bytes = compile_book({{position_after("4").key(), -1}}, 1);
  EXPECT_EQ(Book(bytes).score(position_after("4")), -1);
  EXPECT_EQ(Book(bytes).score(Position()), std::nullopt);
}

}  // namespace
}  // namespace parlor::connect4
