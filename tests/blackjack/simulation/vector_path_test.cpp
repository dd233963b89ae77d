#include <gtest/gtest.h>
#include <hwy/targets.h>

#include "blackjack/game/settings.hpp"
#include "blackjack/simulation/block.hpp"
#include "harness/blackjack.hpp"
#include "plans.hpp"

namespace parlor::blackjack {
namespace {

Plan random_plan(std::uint64_t seed) {
  Random random(seed);
  Plan plan = {.rules = test::random_rules(random), .rounds = 30'000, .seed = seed};
  plan.rules.split_by = SplitBy::kValue;
  // Cuts at which a shoe has one round, or runs out inside one.
  if (seed % 3 == 0) plan.rules.penetration = std::array{0.02, 0.1, 0.97, 1.0}[random.below(4)];
  plan.entrants = {chart_entrant(plan.rules, random_chart(random))};
  if (seed % 2 == 1 || plan.rules.infinite()) return plan;

  Counter& counter = plan.counter.emplace(random_counter(random));
  Counting& counting = counter.counting;
  counting.deck_size = plan.rules.deck_size;
  counting.ace_side_count = counting.system.tag(kAce) > counting.system.tag(kTen) && random.below(2) == 0;
  const int fresh = counting.count(counting.initial_running_count(plan.rules.decks), plan.rules.shoe_size());
  if (random.below(2) == 0) counter.leave_below = fresh - static_cast<int>(random.below(4));
  return plan;
}

// Up to seven seats, shared out among others, entrants and their hands.
Plan random_table(std::uint64_t seed) {
  Plan plan = random_plan(seed);
  Random random(seed, 1);
  plan.rounds = 12'000;
  plan.together = random.below(2) == 0;
  if (random.below(2) == 0) plan.entrants.push_back(chart_entrant(plan.rules, random_chart(random)));
  plan.hands = 1 + static_cast<int>(random.below(2));
  if (plan.counter && random.below(2) == 0) plan.counter->ramp = Ramp::parse("-1:1x2,1:5,2:2x7,3:3x1000");
  const std::size_t others = random.below(kMostSeats - plan.most_seats() + 1);
  plan.others.assign(others, chart_entrant(plan.rules, random_chart(random)));
  return plan;
}

// A table with one entrant has its course noted only batch by batch, so that is left out.
std::vector<Wide> block_numbers(const Simulator& simulator) {
  Tally tally = simulator.play(0, simulator.plan().rounds);
  for (int player = 0; player < std::ssize(tally.players()) && simulator.plan().entrants_at_table() == 1; ++player) {
    tally.player(player).course = {};
  }
  return tally.numbers();
}

void expect_vector_path_to_equal_referee(const Plan& plan) {
  check_table(plan);
  const std::vector<Wide> refereed = block_numbers(Simulator(plan, Simulator::Path::kReferee));
  const Simulator simulator(plan);
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    EXPECT_TRUE(block_numbers(simulator) == refereed)
        << hwy::TargetName(target) << ", seed " << plan.seed << ", " << to_flags(plan.rules);
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(VectorPath, EqualsTheRefereeOnEveryInstructionSet) {
  for (std::uint64_t seed = 1; seed <= 36; ++seed) expect_vector_path_to_equal_referee(random_plan(seed));
}

TEST(VectorPath, EqualsTheRefereeAtTablesOfSeveralSeats) {
  for (std::uint64_t seed = 101; seed <= 124; ++seed) expect_vector_path_to_equal_referee(random_table(seed));
}

// Long enough for whole batches to fit between the points of the course.
TEST(VectorPath, NotesTheCourseOfPlayersTogetherRoundByRound) {
  const Rules rules = test::rules_from_flags("--decks 1");
  expect_vector_path_to_equal_referee({rules, {standing_at(rules, 13), standing_at(rules, 17)}, 300'000, 5, true});
}

TEST(VectorPath, EqualsTheRefereeForAStrategyWithTooManyStates) {
  Random random(1);
  Plan plan = {.rounds = 30'000, .seed = 1};
  plan.entrants = {{std::make_shared<Strategy>(plan.rules, [&](const Situation& situation) {
    const bool hits = situation.allowed.has(Action::kHit) && random.below(4) > 0;
    return hits ? Action::kHit : test::random_action(random, situation.allowed);
  })}};
  expect_vector_path_to_equal_referee(plan);
}

// Unlike a random chart, these draw to a total, as a lone seat's byte tables expect, but to many different ones.
TEST(VectorPath, EqualsTheRefereeForTotalsThatGoByUpcardAndNumberOfCards) {
  for (std::uint64_t seed = 201; seed <= 216; ++seed) {
    Plan plan = random_plan(seed);
    if (plan.counter) plan.counter->indices = {};  // which need a chart
    plan.entrants = {{std::make_shared<Strategy>(plan.rules, [&](const Situation& situation) {
      const auto& [hand, upcard, allowed, free] = situation;
      const int stands_at =
          12 + static_cast<int>((upcard + seed * hand.size()) % (2 + seed % 7)) + (hand.soft() ? 2 : 0);
      if (allowed.has(Action::kDecline)) return Action::kDecline;
      if (allowed.has(Action::kDouble) && hand.total() == 11 && upcard < 8) return Action::kDouble;
      return allowed.has(Action::kHit) && hand.total() < stands_at ? Action::kHit : Action::kStand;
    })}};
    expect_vector_path_to_equal_referee(plan);
  }
}

Chart plain_chart() {
  Chart chart = *standing_at({}, 17).chart;
  for (const int upcard : kUpcards) {
    for (int pair = kAce; pair < kTen; ++pair) chart.at({ChartRow::Kind::kPair, pair}, upcard) = {Action::kSplit};
    chart.at({ChartRow::Kind::kHard, 11}, upcard) = {Action::kDouble, Action::kHit};
  }
  return chart;
}

// Random charts seldom come by the splits and index plays that real ones meet in every batch.
TEST(VectorPath, EqualsTheRefereeForAPlainChartWithIndexPlays) {
  for (const char* flags : {"", "--soft17 hit --decks 2", "--surrender early --decks 1", "--rules european",
                            "--rules spanish21", "--rules free-bet"}) {
    Plan plan = {.rules = test::rules_from_flags(flags), .rounds = 40'000, .seed = 3};
    plan.entrants = {chart_entrant(plan.rules, plain_chart())};
    expect_vector_path_to_equal_referee(plan);
    Counter& counter = plan.counter.emplace(Counter{{parse_count_system("hi-lo")}, Ramp::parse("1:2,3:8")});
    counter.counting.deck_size = plan.rules.deck_size;
    counter.indices.insurance = 3;
    for (const auto [total, upcard, index] : {std::array{16, kTen, 0}, {15, kTen, 4}, {12, 3, 2}, {13, 2, -1}}) {
      counter.indices.plays.push_back({{ChartRow::Kind::kHard, total}, upcard, Action::kStand, index});
    }
    expect_vector_path_to_equal_referee(plan);
  }
}

TEST(VectorPath, EqualsTheRefereeAtRunningCountsFarFromZero) {
  Random random(2);
  Plan plan = {.rules = test::rules_from_flags("--decks 8 --penetration 1"), .rounds = 60'000, .seed = 2};
  plan.entrants = {chart_entrant(plan.rules, random_chart(random))};
  plan.counter = random_counter(random);
  plan.counter->counting = {parse_count_system("-12,12,12,12,12,11.5,0.5,0,0,-12")};
  expect_vector_path_to_equal_referee(plan);
}

}  // namespace
}  // namespace parlor::blackjack
