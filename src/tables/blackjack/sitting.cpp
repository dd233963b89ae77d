#include "tables/blackjack/sitting.hpp"

#include <fmt/core.h>

#include "support/text.hpp"

namespace parlor::tables {
namespace {

Cents bet_meant(const Table& table, std::string_view amount) {
  if (!amount.empty()) return refusing_bad_input([&] { return parse_money(amount, "a bet"); });
  const std::optional<Cents> last = table.seats()[table.bettor().value_or(0)].last_bet;
  if (!last) throw Refusal("there is no last bet to repeat: give an amount, such as 10 or 2.50");
  return *last;
}

}  // namespace

BlackjackSitting::BlackjackSitting(const TableSetup& setup) : table_(setup) {}

void BlackjackSitting::play(std::string_view command) {
  command = trim(command);
  const std::string verb = lower(command.substr(0, command.find(' ')));
  Table next = table_;
  if (const std::optional<blackjack::Action> action = blackjack::action_named(command)) {
    next.act(*action);
  } else if (verb == "bet") {
    next.bet(bet_meant(next, trim(command.substr(verb.size()))));
  } else if (verb == "deal") {
    next.deal_for_points();
  } else if (verb == "leave") {
    next.leave();
  } else {
    throw Refusal(fmt::format("{} is not a command; try bet, deal, hit or stand", quote(command)));
  }
  table_ = std::move(next);
  ++step_;
}

BlackjackView BlackjackSitting::view() const {
  BlackjackView view = view_of(table_);
  view.step = step_;
  return view;
}

}  // namespace parlor::tables
