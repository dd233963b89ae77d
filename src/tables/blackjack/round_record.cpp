#include "tables/blackjack/round_record.hpp"

namespace parlor::tables {

using blackjack::Round;

Round fresh_round(const RoundRecord& record) {
  std::vector<blackjack::Wager> wagers;
  for (const SeatRecord& seat : record.seats) {
    wagers.push_back({seat.bet});
    if (seat.cash) wagers.back().spare_cash = *seat.cash - seat.bet;
  }
  return {record.rules, wagers};
}

std::optional<Card> Rerun::next_card() const {
  if (round_.need() != Round::Need::kCard || cards_used_ == record_->cards.size()) return std::nullopt;
  return record_->cards[cards_used_];
}

std::optional<blackjack::Action> Rerun::next_action() const {
  if (round_.need() != Round::Need::kAction || actions_used_ == record_->actions.size()) return std::nullopt;
  return record_->actions[actions_used_];
}

bool Rerun::step() {
  if (next_card()) {
    round_.deal(record_->cards[cards_used_++]);
  } else if (next_action()) {
    round_.act(record_->actions[actions_used_++]);
  } else if (record_->abandoned && !round_.over()) {
    round_.abandon();
  } else {
    return false;
  }
  return true;
}

const Rerun& Rerun::finish() {
  while (step()) {
  }
  return *this;
}

Round round_after(const RoundRecord& record) { return Rerun(record).finish().round(); }

Cents settled_net(const RoundRecord& record, const Round& round, int seat) {
  const Cents net = round.net(round.seats()[seat]);
  return std::min(net, record.dealer_cash.value_or(net));
}

}  // namespace parlor::tables
