#include <gtest/gtest.h>

#include <cmath>

#include "parlor/blackjack.hpp"

namespace parlor::blackjack {
namespace {

Move draw_to_17(const Turn& turn) { return turn.total < 17 ? Move::kHit : Move::kStand; }

TEST(PublicBlackjack, AFunctionPlaysLikeTheBuiltInPlayerThatItCopies) {
  const Experiment experiment = {.rules = "arcade", .rounds = 50'000, .seed = 3};
  const Performance own = simulate_player(draw_to_17, experiment);
  const Performance built_in = simulate_player("stand-at:17", experiment);
  EXPECT_EQ(own.ev, built_in.ev);
  EXPECT_EQ(own.stddev, built_in.stddev);
  EXPECT_EQ(own.exact_ev, built_in.exact_ev);
  EXPECT_NEAR(own.ev, own.exact_ev, 4 * own.standard_error);
  EXPECT_NEAR(own.standard_error, own.stddev / std::sqrt(50'000), 1e-3);
}

TEST(PublicBlackjack, ATurnShowsTheCardsAndTheChoices) {
  int seen = 0;
  const auto watch = [&](const Turn& turn) {
    if (turn.cards == std::vector{11, 11} && turn.dealer == 11 && turn.can_surrender && turn.can_split) {
      seen += turn.total == 12 && turn.soft && turn.can_hit && turn.can_double;
    }
    return Move::kStand;
  };
  simulate_player(watch, {.rounds = 1});
  EXPECT_GT(seen, 0);
}

TEST(PublicBlackjack, RefusesWhatMakesNoSense) {
  EXPECT_THROW(simulate_player([](const Turn&) { return Move::kDouble; }, {.rules = "arcade"}), InputError);
  EXPECT_THROW(simulate_player("no-such-player"), InputError);
  EXPECT_THROW(simulate_player("always-stand", {.rules = "no-such-rules"}), InputError);
  EXPECT_THROW(simulate_player("always-stand", {.rounds = 0}), InputError);
}

}  // namespace
}  // namespace parlor::blackjack
