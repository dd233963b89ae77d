#include <fmt/core.h>
#include <gmock/gmock.h>

#include <csignal>
#include <nlohmann/json.hpp>

#include "harness/files.hpp"
#include "harness/program.hpp"

namespace parlor::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST(RoundCommand, PlaysTheReferenceRounds) {
  for (const auto& row : reference_rows("rounds.csv")) {
    SCOPED_TRACE(row.at("shows"));
    const Finished run = run_parlor(fmt::format("blackjack round {} --cards '{}' --actions '{}' --json",
                                                row.at("flags"), row.at("cards"), row.at("actions")));
    ASSERT_EQ(run.status, row.at("net") == "refused" ? 2 : 0) << run.err;
    if (run.status == 2) continue;
    EXPECT_EQ(nlohmann::json::parse(run.out)["net"], std::stod(row.at("net")));
  }
}

TEST(RoundCommand, NamesAnActionThatIsMissingOrLeftOver) {
  const std::string round = "blackjack round --cards '10 9 10 9' ";
  EXPECT_THAT(run_parlor(round).err, HasSubstr("missing"));
  EXPECT_THAT(run_parlor(round + "--actions 'stand hit'").err, HasSubstr("action 2, 'hit', is left over"));
  EXPECT_THAT(run_parlor(round + "--actions fold").err, HasSubstr("'fold' is not an action"));
  EXPECT_EQ(run_parlor(round + "--actions stand --player basic").status, 2);
}

TEST(RoundCommand, SeatsPlayersTogetherCardByCard) {
  const Finished run =
      run_parlor("blackjack round --player always-stand --player basic --cards '2S 6S 5H 3S 5S KH 9S QH'");
  EXPECT_THAT(run.out, HasSubstr("always-stand gets 2S.\nbasic gets 6S.\nDealer gets 5H.\n"));
  EXPECT_THAT(run.out, AllOf(HasSubstr("basic doubles.\nbasic gets 9S: 20."), HasSubstr("Net: +$30")));
}

TEST(ClassroomTable, IsPlayedWithLettersAndEnter) {
  Terminal terminal("blackjack play --rules classroom --cards '5S 9H 6S 8D 9C'");
  EXPECT_THAT(terminal.expect("s to stand: "),
              AllOf(HasSubstr("face card"), HasSubstr("11, playing"), HasSubstr("╭─────╮"), Not(HasSubstr("│8"))));
  terminal.type("z\n");
  terminal.expect("not a choice");
  terminal.type("d\ns\n");
  EXPECT_THAT(terminal.expect("Enter p for play again, or x for exit"),
              AllOf(HasSubstr("20, standing"), HasSubstr("You win 1 point"), HasSubstr("you 1001, dealer 999")));
  terminal.type("x\n");
  EXPECT_EQ(terminal.finish(), 0);
}

TEST(ArcadeTable, TakesKeysAtOnceAndTurnsTheHoleCardOnABust) {
  Terminal terminal("blackjack play --rules arcade --no-pause --cards '10S 9H 6S 8D KC'");
  terminal.expect("Your bet");
  terminal.type("501\n");
  terminal.expect("at most $500");
  terminal.type("12.5\n");
  EXPECT_THAT(terminal.expect("stand (s): "), Not(HasSubstr("│8")));
  terminal.type("h");
  EXPECT_THAT(terminal.expect("yes or no"), AllOf(HasSubstr("turns over 8♦"), HasSubstr("Pot: $487.50")));
  terminal.type("no\n");
  EXPECT_EQ(terminal.finish(), 0);
  EXPECT_TRUE(terminal.modes_are_restored());
  EXPECT_THAT(terminal.raw(), HasSubstr("\x1b["));
}

TEST(CasinoTable, SeatsSeveralAndShowsTheShuffle) {
  Terminal terminal(
      "blackjack play --no-pause --penetration 0.01 --seat Ann --seat auto:always-stand=10 "
      "--cards '8 5 A 8 4 7 3 9 K'",
      "NO_COLOR=1");
  terminal.expect("Your bet");
  terminal.type("25\n");
  terminal.expect("Insurance for $12.50?");
  terminal.type("n");
  terminal.expect("split (p)");
  terminal.type("p");
  terminal.expect("in hand 1. Choose hit (h), stand (s), double (d): ");
  terminal.type("ds");
  EXPECT_THAT(terminal.expect("[$25]"), AllOf(HasSubstr("Ann wins $50"), HasSubstr("always-stand has no cash left"),
                                              HasSubstr("the dealer shuffles")));
  terminal.type("q\n");
  EXPECT_EQ(terminal.finish(), 0);
  EXPECT_THAT(terminal.raw(), Not(HasSubstr("\x1b")));
}

TEST(ArcadeTable, LeavesTheTerminalAsItWas) {
  for (const char* key : {"\x03", "\x04", ""}) {
    Terminal terminal("blackjack play --rules arcade --cards '10 9 6 8'");
    terminal.expect("Your bet");
    terminal.type("5\n");
    terminal.expect("stand (s): ");
    *key != '\0' ? terminal.type(key) : terminal.send_signal(SIGTERM);
    EXPECT_EQ(terminal.finish(), *key != '\0' ? 0 : 128 + SIGTERM);
    EXPECT_TRUE(terminal.modes_are_restored());
  }
}

TEST(ArcadeTable, GivesPlainLinesInAPipeAndRepeatsTheBet) {
  const Finished run = run_parlor("blackjack play --rules arcade --penetration 0.5 --cards '10S 9H KS 8D 9S QH 7S 10C'",
                                  "20\nS\nmaybe\nYES\n\nstand\n");
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.out, AllOf(HasSubstr("Dealer: 9H ?? - shows 9"), HasSubstr("Pot: $520"), HasSubstr("You lose $20"),
                             Not(HasSubstr("\x1b"))));
}

TEST(CoachedTable, AsksNothingMoreAtTheEndOfInput) {
  Terminal terminal("blackjack play --coach --no-pause --cards '5 6 6 10 10 10'");
  terminal.expect("Your bet");
  terminal.type("100\nh");
  terminal.expect("[$100]: ");
  terminal.type("\x04");
  EXPECT_EQ(terminal.finish(), 0);
  EXPECT_THAT(terminal.raw(), AllOf(HasSubstr("Luck"), Not(HasSubstr("Retry"))));
}

TEST(CoachedTable, HintsJudgesSumsUpAndOffersARetry) {
  Terminal terminal("blackjack play --coach --no-pause --cards '5 6 6 10 10 10'");
  terminal.expect("Your bet");
  terminal.type("100\n?h");
  terminal.expect("Hint: For hard 11 against a 6, the chart says double.");
  terminal.expect("$34.13");
  terminal.expect("Your bet");
  terminal.type("q\n");
  EXPECT_THAT(terminal.expect("Retry your mistakes?"), AllOf(HasSubstr("Luck"), HasSubstr("Round 1: hard 11")));
  terminal.type("yes\n");
  terminal.expect("Choose");
  terminal.type("d");
  terminal.expect("1 of 1 answer right");
  EXPECT_EQ(terminal.finish(), 0);
}

TEST(CasinoTable, BreaksLongLinesBetweenWords) {
  const std::string name(50, 'a');
  Terminal terminal("blackjack play --cards '8 6 8 10' --seat " + name);
  terminal.type("10\n");
  terminal.expect(name + " has 16. Choose hit (h), stand (s), double (d),\nsplit (p), surrender (r): ");
  terminal.type("q");
  EXPECT_EQ(terminal.finish(), 0);
}

TEST(CasinoTable, AHintBeforeTheBetSaysWhatToType) {
  const Finished run = run_parlor("blackjack play --cards '10 9 10 8'", "?\n10\ns\n");
  EXPECT_THAT(run.out, testing::AllOf(testing::HasSubstr("Type an amount"), testing::HasSubstr("You win $10.")));
}

}  // namespace
}  // namespace parlor::test
