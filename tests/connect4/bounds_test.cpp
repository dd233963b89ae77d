#include <gtest/gtest.h>

#include <unordered_map>

#include "connect4/search/follow_up.hpp"
#include "connect4/search/pairing.hpp"
#include "plain_game.hpp"

namespace parlor::connect4 {
namespace {

// A search that knows none of the rules under test.
bool wins_score(const Position& position, int target, std::unordered_map<Bitboard, bool>& known) {
  if (position.over()) return target <= 0;
  if (position.can_win_at_once()) return target <= win_on_move(position.played() + 1);
  if (target > win_on_move(position.played() + 3)) return false;
  if (const auto found = known.find(position.key()); found != known.end()) return found->second;
  bool wins = false;
  for (int column = 0; column < kColumns && !wins; ++column) {
    wins = position.has_room(column) && !wins_score(position.after(column), 1 - target, known);
  }
  return known[position.key()] = wins;
}

// Checks each bound that `bound_of` claims in random late positions, and counts them.
int check_claims(int (*bound_of)(const Node&)) {
  Random random(5);
  int claims = 0;
  for (int game = 0; game < 600; ++game) {
    const Moves moves = quiet_game(34, random);
    for (std::size_t played = 27; played <= moves.size(); ++played) {
      const Position position({moves.data(), played});
      const Node node = Node::of(position.mover(), position.waiter());
      if ((node.waiter_threats & playable(node.filled())) != 0) continue;
      const int bound = bound_of(node);
      if (bound >= win_on_move(node.played + 3)) continue;
      ++claims;
      std::unordered_map<Bitboard, bool> known;
      EXPECT_FALSE(wins_score(position, bound + 1, known)) << format_moves({moves.data(), played}) << " " << bound;
    }
  }
  return claims;
}

TEST(FollowUp, NeverUnderratesTheMover) {
  EXPECT_GT(check_claims([](const Node& node) { return follow_up_bound(node); }), 300);
}

TEST(Pairing, NeverUnderratesTheMover) {
  const auto best_bound = [](const Node& node) {
    int target = 1;
    while (target <= kMaxScore && !Pairing(node).holds_under(target)) ++target;
    return target - 1;
  };
  EXPECT_GT(check_claims(best_bound), 1000);
}

}  // namespace
}  // namespace parlor::connect4
