#include <fmt/core.h>

#include "cli/blackjack/options/count.hpp"
#include "cli/blackjack/options/player.hpp"
#include "cli/blackjack/options/rule.hpp"
#include "cli/blackjack/talk/drill.hpp"
#include "cli/blackjack/talk/table.hpp"
#include "cli/common_options.hpp"
#include "cli/profile_option.hpp"
#include "cli/terminal/console.hpp"

namespace parlor::cli {
namespace {

// NAME or auto:PLAYER, then perhaps =CASH.
tables::SeatSetup seat_from(const Arguments& arguments, std::string text, const blackjack::Rules& rules) {
  constexpr std::string_view kAutomated = "auto:";
  tables::SeatSetup seat;
  if (const std::size_t sign = text.rfind('='); sign != std::string::npos) {
    seat.cash = parse_money(text.substr(sign + 1), "the cash after '=' in --seat");
    text.resize(sign);
  }
  if (text.starts_with(kAutomated)) {
    seat.player = std::make_shared<lab::Player>(
        lab::load_player(text.substr(kAutomated.size()), rules, program_options_from(arguments)));
  } else {
    seat.name = text;
  }
  return seat;
}

tables::TableSetup table_setup_from(const Arguments& arguments) {
  tables::TableSetup setup = {.rules = rules_from(arguments),
                              .unit = parse_money(arguments.text("--bet").value_or("10"), "--bet"),
                              .seed = arguments.count("--seed"),
                              .cards = parse_named_cards(arguments.text("--cards").value_or(""))};
  for (const std::string& seat : arguments.all("--seat"))
    setup.seats.push_back(seat_from(arguments, seat, setup.rules));
  for (lab::Player& player : players_from(arguments, setup.rules, blackjack::kMostSeats - 1)) {
    setup.seats.push_back({.player = std::make_shared<lab::Player>(std::move(player))});
  }
  if (const std::optional<std::string> cash = arguments.text("--cash")) setup.cash = parse_money(*cash, "--cash");
  return setup;
}

tables::CoachSetup coach_setup_from(const Arguments& arguments) {
  const bool by_exact_cards = arguments.choice("--coach-by", {"chart", "cards"}) == "cards";
  return {arguments.has("--coach") || arguments.has("--coach-by") || arguments.has("--count"), by_exact_cards,
          counter_from(arguments)};
}

void offer_retry(const blackjack::Rules& rules, const std::vector<tables::Lesson>& mistakes,
                 const std::optional<store::Profile>& profile) {
  if (mistakes.empty() || !interactive()) return;
  if (!ask_to_go_on("Retry your mistakes? (yes or no): ").value_or(false)) return;
  tables::DrillSitting drill(
      {.rules = rules, .topic = tables::Topic::kMistakes, .seed = Random::secure().bits(), .mistakes = mistakes},
      profile);
  play_drill(drill);
}

void run_play(const Arguments& arguments) {
  const tables::TableSetup table = table_setup_from(arguments);
  const tables::CoachSetup coach = coach_setup_from(arguments);
  const std::optional<store::Profile> profile = profile_from(arguments);
  tables::BlackjackSitting sitting(table, coach, profile);
  if (play_at_table(sitting, !arguments.has("--no-pause"))) offer_retry(table.rules, sitting.mistakes(), profile);
  fmt::print("Thanks for playing.\n");
}

std::vector<Option> table_options() {
  return {
      {"--seat", "WHO[=CASH]", "A casino seat, in order: a person's name, or auto:PLAYER", Option::Kind::kValues},
      player_option("--player", "An automated seat after those", Option::Kind::kValues),
      {"--cash", "AMOUNT", "What each seat starts with: $1,000, in the arcade $500, in the classroom 1000 points"},
      {"--bet", "AMOUNT", "What automated players bet, and one unit of --ramp (default 10)"},
      {"--cards", "CARDS", "Put these cards on top of the first shoe"},
      profile_option("Keep the first person's bankroll and rounds"),
      flag("--coach", "A verdict after each decision, and a summary on leaving; --count also turns it on"),
      {"--coach-by", "chart|cards", "Judge by the chart (default; a counter's has indices) or by the exact cards seen"},
      flag("--no-pause", "Do not pause while the dealer plays"),
      seed_option()};
}

const Registration kPlay({
    .path = "blackjack play",
    .summary = "Play blackjack at the casino, arcade or classroom table",
    .options = table_options() + counter_options() + program_options() + rule_options(),
    .examples = {"parlor blackjack play", "parlor blackjack play --rules arcade",
                 "parlor blackjack play --coach --profile Ann",
                 "parlor blackjack play --count hi-lo --ramp 1:2,2:4,3:8",
                 "parlor blackjack play --seat Ann --seat Ben=250 --seat auto:mimic-dealer"},
    .run = run_play,
    .menu = {{10, "Blackjack: the casino table, with doubles and splits", {"blackjack", "play"}},
             {20, "Blackjack: the arcade, quick rounds for a $500 pot", {"blackjack", "play", "--rules", "arcade"}},
             {30, "Blackjack: the classroom, for points", {"blackjack", "play", "--rules", "classroom"}}},
});

}  // namespace
}  // namespace parlor::cli
