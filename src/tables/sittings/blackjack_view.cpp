#include "tables/sittings/blackjack_view.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tables/blackjack/purse.hpp"

namespace parlor::tables {
namespace {

using blackjack::Preset;

std::string question_for(const blackjack::Round& round) {
  if (round.allowed() == blackjack::kEarlySurrenderOffer) return "Surrender now, for half the bet?";
  if (round.allowed() != blackjack::kInsuranceOffer) return "";
  return fmt::format("Insurance for {}?",
                     format_amount(round.rules().preset, round.seats()[round.turn()].insurance_stake()));
}

std::string ending_of(const Table& table) {
  if (std::ranges::any_of(table.seats(), &TableSeat::has_left)) return "No person is left at the table.";
  if (std::ranges::count(table.seats(), nullptr, &TableSeat::player) > 1)
    return "No person has any cash left. Game over.";
  if (table.rules().preset == Preset::kCasino) return "You have no cash left. Game over.";
  if (table.rules().preset == Preset::kArcade) return "The pot is empty. Game over.";
  return table.dealer_cash() == 0 ? "The dealer has no points left: you win the game!"
                                  : "You have no points left: the dealer wins the game.";
}

}  // namespace

BlackjackView view_of(const Table& table) {
  BlackjackView view = {.rules = table.rules(),
                        .phase = table.phase(),
                        .dealer_points = table.dealer_cash(),
                        .bettor = table.bettor(),
                        .unit = table.unit(),
                        .round_number = table.rounds_dealt()};
  for (const TableSeat& seat : table.seats()) {
    view.seats.push_back({seat.name, seat.player != nullptr, seat.cash, seat.net, seat.last_bet, seat.plays()});
  }
  if (table.deal()) view.frames = frames_of(table.deal()->record());
  if (view.phase == Table::Phase::kPlay) {
    const blackjack::Round& round = table.deal()->round();
    view.rules = round.rules();
    view.question = question_for(round);
    view.choices = choices_of(view.rules.preset, round.allowed());
  }
  if (view.phase == Table::Phase::kOver) view.ending = ending_of(table);
  view.shoe = {view.rules.shoe_size(), table.cards_dealt(), view.rules.cut_card(), table.reuses_discards()};
  return view;
}

}  // namespace parlor::tables
