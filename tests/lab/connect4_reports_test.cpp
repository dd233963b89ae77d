#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "lab/connect4_review.hpp"
#include "parlor/error.hpp"

namespace parlor::lab {
namespace {

using connect4::parse_moves;
using connect4::shared_solver;

TEST(Connect4Analysis, SaysWhatEachColumnLeadsTo) {
  const Json json = analysis_json(analyze_position(parse_moves("7533335555353177444"), shared_solver()));
  EXPECT_EQ(json["to_move"], "black");
  EXPECT_TRUE(json["scores"][4].is_null());
  EXPECT_TRUE(json["columns"][4].is_null());
  for (const int column : json["best"]) EXPECT_EQ(json["scores"][column - 1], json["score"]);
}

TEST(Connect4Analysis, CountsTheWinnersMoves) {
  const connect4::Position open_two(parse_moves("4455"));
  EXPECT_EQ(verdict_on(open_two, 18).text, "red wins in 2 moves");
  EXPECT_EQ(verdict_on(open_two.after(5), -18).text, "red wins in 1 move");
  EXPECT_EQ(verdict_on(open_two.after(5), 3).text, "black wins in 17 moves");
  EXPECT_EQ(verdict_on(open_two, 0).text, "best play draws");
  EXPECT_EQ(verdict_on(connect4::Position(parse_moves("4455667")), -18).text, "red has won");
}

TEST(Connect4Analysis, RefusesAWonGame) {
  EXPECT_THROW(analyze_position(parse_moves("4455667"), shared_solver()), InputError);
}

}  // namespace
}  // namespace parlor::lab
