#include "blackjack/exact/analysis.hpp"

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <cmath>

#include "blackjack/exact/dealer_tree.hpp"
#include "harness/blackjack.hpp"

namespace parlor::blackjack {
namespace {

Advice advice_on(const Rules& rules, std::string_view cards, int upcard, int hands = 1) {
  const Hand hand = test::hand_of(cards);
  return advise(rules, Composition(rules), {hand, upcard, allowed_actions(rules, hand, upcard, {hands})}, hands);
}

TEST(ExactAnalysis, EveryInstructionSetGivesTheSameBits) {
  const Rules rules = {.decks = 2, .soft17 = Soft17::kHit};
  const double expected = game_value(rules, Composition(rules));
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    EXPECT_EQ(game_value(rules, Composition(rules)), expected) << hwy::TargetName(target);
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(ExactAnalysis, EveryDealerTreeFitsTheRoomKeptForIt) {
  for (const char* flags : {"", "--soft17 hit", "--dealer-22 pushes", "--soft17 hit --dealer-22 pushes"}) {
    for (const int upcard : kUpcards) {
      const DealerTree& tree = DealerTree::of(test::rules_from_flags(flags), upcard);
      EXPECT_LE(tree.levels.size(), DealerTree::kMostLevels);
      EXPECT_LE(tree.finishers.size(), DealerTree::kMostFinishers);
      EXPECT_LE(tree.draws.size(), DealerTree::kMostDraws);
      EXPECT_LE(std::ranges::max(tree.most_copies), DealerTree::kMostLevels);
      for (const auto& level : tree.levels) EXPECT_LE(level.nodes.size(), DealerTree::kWidestLevel);
    }
  }
}

TEST(ExactAnalysis, AnInfiniteShoeIsTheLimitOfLargeOnes) {
  for (const std::string flags : {"--resplit-aces", "--rules spanish21 --no-peek", "--rules free-bet"}) {
    const Rules rules = test::rules_from_flags(flags + " --decks infinite");
    Composition::Counts counts = Composition(rules).counts();
    for (int& count : counts) count *= 100'000;
    EXPECT_NEAR(game_value(rules, Composition(rules)), game_value(rules, Composition(counts)), 1e-7) << flags;
  }
}

TEST(ExactAnalysis, TheOptimalStrategyIsWorthTheBestValue) {
  for (const char* flags : {"--decks 1 --no-das --resplit-aces", "--surrender early --no-peek --hit-split-aces"}) {
    const Rules rules = test::rules_from_flags(flags);
    const Composition shoe(rules);
    EXPECT_NEAR(game_value(rules, shoe, optimal_strategy(rules)), game_value(rules, shoe), 1e-14) << flags;
  }
}

TEST(ExactAnalysis, AShoeAtTheLimitIsRefusedAndOneAboveItIsNot) {
  EXPECT_THROW(game_value({}, Composition({6, 0, 0, 0, 0, 0, 0, 0, 0, 14})), InputError);
  EXPECT_TRUE(std::isfinite(game_value({}, Composition({7, 0, 0, 0, 0, 0, 0, 0, 0, 14}))));
  EXPECT_THROW(game_value({.split_hands = 1}, Composition({6, 0, 0, 0, 0, 0, 0, 0, 0, 5})), InputError);
  EXPECT_TRUE(std::isfinite(game_value({.split_hands = 1}, Composition({7, 0, 0, 0, 0, 0, 0, 0, 0, 5}))));
}

TEST(ExactAnalysis, AShoeOfTensAlwaysPushes) {
  EXPECT_NEAR(game_value({}, Composition({0, 0, 0, 0, 0, 0, 0, 0, 0, 15})), 0, 1e-15);
}

TEST(ExactAdvice, ANaturalIsPaidUnlessItCameFromASplit) {
  EXPECT_DOUBLE_EQ(*advice_on({}, "A K", kTen).value(Action::kStand), 1.5);
  EXPECT_DOUBLE_EQ(*advice_on({.decks = 1, .peek = false}, "A K", kTen).value(Action::kStand), 1.5 * 46 / 49);
  EXPECT_LT(*advice_on({}, "K A", kTen, 2).value(Action::kStand), 1);
}

TEST(ExactAdvice, LateSurrenderIsNoShelterFromANatural) {
  EXPECT_DOUBLE_EQ(*advice_on({}, "10 6", kAce).value(Action::kSurrender), -0.5);
  EXPECT_DOUBLE_EQ(*advice_on({.decks = 1, .peek = false}, "10 6", kAce).value(Action::kSurrender), -0.5 - 7.5 / 49);
}

TEST(ExactAdvice, InsuranceIsWorthTakingOnlyWithOverAThirdTens) {
  const Rules rules = {.decks = 1};
  const Situation offer = {test::hand_of("5 6"), kAce, kInsuranceOffer};
  const Advice fresh = advise(rules, Composition(rules), offer);
  EXPECT_EQ(fresh.best, Action::kDecline);
  EXPECT_NEAR(*fresh.value(Action::kInsure), 16.0 / 49 - 0.5 * 33 / 49, 1e-15);
  EXPECT_EQ(advise(rules, Composition(rules).without(2).without(3), offer).best, Action::kInsure);
}

TEST(ExactAdvice, AResplitHasRoomOnlyForTheHandsThatAreLeft) {
  EXPECT_DOUBLE_EQ(*advice_on({}, "8 8", 6, 3).value(Action::kSplit),
                   *advice_on({.split_hands = 2}, "8 8", 6).value(Action::kSplit));
  EXPECT_FALSE(advice_on({}, "8 8", 6, 4).value(Action::kSplit));
}

TEST(ExactAdvice, WhatCannotHappenIsRefused) {
  EXPECT_THROW(advice_on({}, "10 10 5", 6), InputError);
  EXPECT_THROW(advice_on({.decks = 1}, "2 2 2 2", 2), InputError);
  const Situation twenty = {test::hand_of("10 10"), kAce, {Action::kStand, Action::kHit}};
  EXPECT_THROW(advise({}, Composition({1, 0, 0, 0, 0, 0, 0, 0, 0, 16}), twenty), InputError);
}

}  // namespace
}  // namespace parlor::blackjack
