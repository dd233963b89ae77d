#include "harness/errors.hpp"
#include "tables/sittings.hpp"

namespace parlor::tables {
namespace {

using test::play_all;
using test::refusal;
using test::stacked;
using testing::HasSubstr;
using Phase = Table::Phase;

std::string keys_in(const BlackjackView& view) {
  std::string keys;
  for (const Choice& choice : view.choices) keys += choice.key;
  return keys;
}

SeatSetup automated(std::string_view name, Cents cash) {
  return {.player = std::make_shared<lab::Player>(*lab::built_in_player(name, {})), .cash = cash};
}

TEST(BlackjackSitting, RefusesBadBetsAndChangesNothing) {
  BlackjackSitting sitting(stacked("--rules arcade", "10 9 10 9"));
  const Json before = view_json(sitting.view());
  for (const char* command :
       {"bet", "bet 0", "bet -5", "bet 500.01", "bet 1.005", "bet ten", "hit", "deal", "leave it", "dance", ""}) {
    EXPECT_THROW(sitting.play(command), Refusal) << command;
    EXPECT_EQ(view_json(sitting.view()), before);
  }
  EXPECT_EQ(play_all(sitting, "bet 500, stand").seats[0].cash, 100'000);
}

TEST(BlackjackSitting, RepeatsTheLastBet) {
  BlackjackSitting sitting(stacked("", "10 9 10 9  10 9 10 9"));
  EXPECT_EQ(play_all(sitting, "bet 2.50, stand, bet, stand").seats[0].cash, 100'500);
}

TEST(BlackjackSitting, OffersOnlyWhatTheSeatCanPayFor) {
  for (const auto& [bet, keys] : {std::pair{"bet 500", "hsdpr"}, {"bet 500.01", "hsr"}}) {
    BlackjackSitting sitting(stacked("", "8 6 8 10"));
    EXPECT_EQ(keys_in(play_all(sitting, bet)), keys);
  }
  BlackjackSitting all_in(stacked("", "8 A 8 9"));
  EXPECT_EQ(keys_in(play_all(all_in, "bet 1000")), "hsr");
}

TEST(BlackjackSitting, EndsWithAnEmptyPot) {
  BlackjackSitting sitting(stacked("--rules arcade", "10 9 6 9 10"));
  const BlackjackView view = play_all(sitting, "bet 500, hit");
  EXPECT_EQ(view.phase, Phase::kOver);
  EXPECT_EQ(test::round_in(view).dealer.hand.size(), 2);
  EXPECT_THAT(refusal([&] { sitting.play("bet 1"); }), HasSubstr("over"));
}

TEST(BlackjackSitting, ANaturalTakesOnlyThePointThatTheDealerHasLeft) {
  TableSetup setup = stacked("--rules classroom", "A 9 K 9");
  setup.cash = 199'900;
  BlackjackSitting sitting(setup);
  const BlackjackView view = play_all(sitting, "deal");
  EXPECT_EQ(view.seats[0].cash, 200'000);
  EXPECT_EQ(view.dealer_points, 0);
  EXPECT_EQ(view.phase, Phase::kOver);
}

TEST(BlackjackSitting, ASeatWithNoCashLeavesAndPlayStopsWithTheLastPerson) {
  TableSetup setup = stacked("", "10 10 10 10  6 6 10 9   10 10 10 6 10 9");
  setup.seats = {{"Ann", nullptr, 1000}, {"Ben", nullptr, 2000}, automated("always-stand", 5000)};
  BlackjackSitting sitting(setup);
  BlackjackView view = play_all(sitting, "bet 10, bet 10, stand, stand");
  EXPECT_FALSE(view.seats[0].plays);
  EXPECT_EQ(view.bettor, 1);
  view = play_all(sitting, "bet, stand");
  EXPECT_EQ(test::round_in(view).seats.size(), 2);
  EXPECT_EQ(view.seats[2].cash, 7000);
  EXPECT_THAT(view.ending, HasSubstr("No person has any cash"));
  EXPECT_EQ(view.phase, Phase::kOver);
}

TEST(BlackjackSitting, RefusesTooManySeats) {
  TableSetup setup = {.seats = std::vector<SeatSetup>(8)};
  EXPECT_THAT(refusal([&] { BlackjackSitting{setup}; }), HasSubstr("seven"));
  setup = {.rules = test::rules_from_flags("--rules arcade"), .seats = std::vector<SeatSetup>(2)};
  EXPECT_THAT(refusal([&] { BlackjackSitting{setup}; }), HasSubstr("one seat"));
}

TEST(BlackjackSitting, ShufflesOnceTheCutCardIsOut) {
  BlackjackSitting sitting(stacked("--decks 1 --penetration 0.16", "10 9 10 9  K 8 K 9"));
  EXPECT_EQ(play_all(sitting, "bet 1, stand").shoe.dealt, 4);
  EXPECT_EQ(play_all(sitting, "bet 1, stand").shoe.dealt, 0);
}

TEST(BlackjackSitting, AViewDoesNotDependOnTheHoleCard) {
  const auto view_with = [](const std::string& hole) {
    BlackjackSitting sitting(stacked("--no-peek", "5S AS 4S " + hole + " 3S"), {.on = true, .by_exact_cards = true});
    return view_json(play_all(sitting, "bet 10, decline, hit, hint"));
  };
  EXPECT_EQ(view_with("KH"), view_with("2C"));
}

class Watcher : public blackjack::LivePlayer {
 public:
  void shuffled() override { seen.clear(); }
  void saw(Card card) override { seen.push_back(card); }
  int bet() override { return 3; }
  blackjack::Action decide(const blackjack::Situation& /*situation*/) override { return blackjack::Action::kStand; }

  std::vector<Card> seen;
};

TEST(BlackjackSitting, ALivePlayerSeesTheHoleCardOnlyWhenItIsTurned) {
  const auto watcher = std::make_shared<Watcher>();
  TableSetup setup = stacked("", "2S 3S 9S 4S 5S 7S KS");
  setup.seats = {{.player = std::make_shared<lab::Player>(lab::Player{.name = "live", .live = watcher})}};
  BlackjackSitting sitting(setup);
  EXPECT_EQ(test::round_in(play_all(sitting, "bet 5")).seats[1].bet, 3000);
  EXPECT_EQ(to_string(watcher->seen), "2S 3S 9S 4S 5S");
  sitting.play("stand");
  EXPECT_EQ(to_string(watcher->seen), "2S 3S 9S 4S 5S 7S KS");
}

}  // namespace
}  // namespace parlor::tables
