#include "blackjack/game/round.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <optional>

#include "harness/blackjack.hpp"
#include "harness/files.hpp"
#include "support/text.hpp"

namespace parlor::blackjack {
namespace {

// The round's net, or nothing if an action is refused. Every card and action must be used.
std::optional<Cents> net_of(std::string_view flags, std::string_view cards, std::string_view actions,
                            const std::vector<Wager>& wagers = {{1000}}) {
  Round round(test::rules_from_flags(flags), wagers);
  const std::vector<Card> shoe = test::cards_of(cards);
  const std::vector<std::string_view> words = split(actions);
  std::size_t dealt = 0;
  std::size_t acted = 0;
  while (!round.over()) {
    if (round.need() == Round::Need::kCard) {
      round.deal(shoe.at(dealt++));
      continue;
    }
    const Action action = action_named(words.at(acted++)).value();
    if (!round.allowed().has(action)) return std::nullopt;
    round.act(action);
  }
  EXPECT_EQ(dealt, shoe.size()) << cards;
  EXPECT_EQ(acted, words.size()) << actions;
  Cents net = 0;
  for (const Seat& seat : round.seats()) net += round.net(seat);
  return net;
}

TEST(Round, PlaysTheRoundsThatOthersHaveGotWrong) {
  for (auto row : test::reference_rows("rounds.csv")) {
    const auto expected = row["net"] == "refused" ? std::nullopt : std::optional<Cents>(100 * std::stoi(row["net"]));
    EXPECT_EQ(net_of(row["flags"], row["cards"], row["actions"]), expected) << row["shows"];
  }
}

TEST(Round, OnlyEarlySurrenderSheltersFromANatural) {
  EXPECT_EQ(net_of("--surrender early", "10 A 6 K", "surrender"), -500);
  EXPECT_EQ(net_of("--surrender early", "10 A 6 K", "decline insure"), 0);
  EXPECT_EQ(net_of("--surrender early", "10 K 6 7", "decline surrender"), std::nullopt);
  EXPECT_EQ(net_of("--surrender early", "10 9 6 8", "surrender"), -500);
  EXPECT_EQ(net_of("--surrender early --no-peek", "10 K 6 A", "surrender"), -500);
  EXPECT_EQ(net_of("--no-peek", "10 K 6 A", "surrender"), -1000);
}

TEST(Round, SplitAcesFollowTheirOwnRules) {
  EXPECT_EQ(net_of("", "A 9 A 9 A 9", "split"), 0);
  EXPECT_EQ(net_of("--resplit-aces", "A 9 A 9 A 9 9 9", "split split"), 3000);
  EXPECT_EQ(net_of("--resplit-aces", "A 9 A 9 A", "split hit"), std::nullopt);
  EXPECT_EQ(net_of("--hit-split-aces", "A 9 A 9 5 4 8", "split double stand"), 3000);
  EXPECT_EQ(net_of("--hit-split-aces", "A 9 A 9 A", "split split"), std::nullopt);
}

TEST(Round, ANewSplitHandSitsNextInLine) {
  const Wager wager = {1000};
  Round round(Rules(), {&wager, 1});
  for (const Card card : test::cards_of("KS 6H QS 7H")) round.deal(card);
  round.act(Action::kSplit);
  round.deal(parse_card("JS"));
  round.act(Action::kSplit);
  std::vector<Card> firsts;
  for (const SeatHand& each : round.seats()[0].hands()) firsts.push_back(each.hand.cards()[0]);
  EXPECT_EQ(to_string(firsts), "KS JS QS");
}

TEST(Round, SplittingHasItsLimits) {
  EXPECT_EQ(net_of("--split-hands 2", "8 6 8 10 8", "split split"), std::nullopt);
  EXPECT_EQ(net_of("--split-by rank", "K 6 Q 10", "split"), std::nullopt);
  EXPECT_EQ(net_of("--no-peek", "8 K 8 A 3 10 10", "split double stand"), -3000);
}

TEST(Round, RestrictedDoublingMeansHardTotals) {
  EXPECT_EQ(net_of("--double 9-11", "5 7 4 10 10", "double"), 2000);
  EXPECT_EQ(net_of("--double 10-11", "5 7 4 10", "double"), std::nullopt);
  EXPECT_EQ(net_of("--double 9-11", "A 7 8 10", "double"), std::nullopt);
}

TEST(Round, PayoutsAreRoundedDownToTheCent) {
  EXPECT_EQ(net_of("", "A 7 K 4", "", {{5}}), 7);
  EXPECT_EQ(net_of("", "10 9 6 8", "surrender", {{5}}), -3);
}

TEST(Round, OffersOnlyWhatTheSeatCanPayFor) {
  EXPECT_EQ(net_of("", "8 6 8 10", "split", {{1000, 999}}), std::nullopt);
  EXPECT_EQ(net_of("", "8 6 8 10 3", "split double", {{1000, 1999}}), std::nullopt);
  EXPECT_EQ(net_of("", "10 A 9 K", "", {{1000, 499}}), -1000);
}

TEST(Round, DealsRoundTheSeatsAndDrawsOnlyToCompare) {
  EXPECT_EQ(net_of("", "10 A 6 6 K 5 10", "hit", {{1000}, {200}}), -1000 + 300);
}

void check_ending(const Round& round, std::span<const Wager> wagers, int cards_dealt) {
  int cards_held = round.dealer().size();
  for (std::size_t index = 0; index < wagers.size(); ++index) {
    const Seat& seat = round.seats()[index];
    Cents staked = seat.insurance;
    for (const SeatHand& each : seat.hands()) {
      cards_held += each.hand.size();
      staked += seat.stake_on(each);
      RC_ASSERT(round.abandoned() || each.status != HandStatus::kPlaying);
      RC_ASSERT(round.abandoned() || (each.status == HandStatus::kBust) == each.hand.bust());
    }
    RC_ASSERT(seat.hand_count <= round.rules().split_hands);
    RC_ASSERT(seat.spare_cash >= 0);
    RC_ASSERT(staked + seat.spare_cash == wagers[index].bet + wagers[index].spare_cash);
    RC_ASSERT(round.net(seat) >= -staked);
  }
  RC_ASSERT(cards_held == cards_dealt);
  RC_ASSERT(round.hole_shown());
  RC_ASSERT(round.abandoned() ||
            (round.dealer_played_out() ? round.dealer().total() >= 17 : round.dealer().size() == 2));
}

RC_GTEST_PROP(Round, RandomPlayKeepsEveryInvariant, (std::uint64_t seed)) {
  Random random(seed);
  const Rules rules = test::random_rules(random);
  Shoe shoe(rules.decks, Random(seed, 1));
  for (int played = 0; played < 30; ++played) {
    std::vector<Wager> wagers(1 + random.below(kMostSeats));
    for (Wager& wager : wagers) wager = {1 + random.below(1000), random.below(3000)};
    if (shoe.dealt() >= rules.cut_card()) shoe.shuffle();
    shoe.start_round();
    const int before = shoe.dealt();
    Round round(rules, wagers);
    while (!round.over()) {
      const Action wrong = kActions[random.below(kActions.size())];
      if (!round.allowed().has(wrong) && played == 0) RC_ASSERT_THROWS_AS(round.act(wrong), InputError);
      if (round.need() == Round::Need::kAction) {
        RC_ASSERT(!round.hole_shown());
        round.act(test::random_action(random, round.allowed()));
      } else if (const std::optional<Card> card = shoe.draw()) {
        round.deal(*card);
      } else {
        round.abandon();
      }
    }
    check_ending(round, wagers, shoe.dealt() - before);
  }
}

}  // namespace
}  // namespace parlor::blackjack
