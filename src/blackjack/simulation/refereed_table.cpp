#include "blackjack/simulation/refereed_table.hpp"

namespace parlor::blackjack {

// Every seat plays for one unit and the result is scaled, so a round that is sat out still shows its count's edge.
RefereedTable::RefereedTable(const Plan& plan, int first_entrant, int seats, Tally& tally)
    : plan_(plan),
      entrants_(&plan.entrants[first_entrant], seats),
      tallies_(&tally.player(first_entrant)),
      wagers_(seats, {plan.chips_in_unit()}),
      round_(plan.rules, wagers_) {
  for (const Entrant& entrant : entrants_) {
    if (entrant.live) watchers_.push_back(entrant.live.get());
  }
}

void RefereedTable::announce_shuffle() {
  for (LivePlayer* watcher : watchers_) watcher->shuffled();
}

std::span<const std::int64_t> RefereedTable::play_round(LaneShoe& shoe) {
  const int count = plan_.counter ? shoe.count() : 0;
  const int counters_units = plan_.counter ? plan_.counter->units(count) : 1;
  std::array<int, kMostSeats> units{};
  for (std::size_t seat = 0; seat < entrants_.size(); ++seat) {
    units[seat] = entrants_[seat].live ? entrants_[seat].live->bet() : counters_units;
  }

  shoe.start_round();
  round_.restart(wagers_);
  hole_seen_ = false;
  while (!round_.over()) {
    if (round_.need() == Round::Need::kCard) {
      deal(shoe);
    } else {
      round_.act(decide(shoe));
    }
    if (!watchers_.empty() && round_.hole_shown() && !std::exchange(hole_seen_, true)) show(round_.dealer().cards()[1]);
  }

  for (std::size_t seat = 0; seat < entrants_.size(); ++seat) {
    const Outcome outcome = Outcome::of(round_, round_.seats()[seat]);
    tallies_[seat].add(outcome, count, units[seat]);
    gains_[seat] = std::int64_t{outcome.net} * units[seat];
  }
  return std::span(gains_).first(entrants_.size());
}

void RefereedTable::deal(LaneShoe& shoe) {
  if (!watchers_.empty() && shoe.just_ran_out()) {
    announce_shuffle();
    show_cards_on_table();
  }
  const int value = shoe.draw();
  if (value == 0) return round_.abandon();
  if (!watchers_.empty() && !round_.next_card_is_hole()) show(card_worth(value));
  round_.deal(card_worth(value));
}

Action RefereedTable::decide(const LaneShoe& shoe) const {
  const Entrant& entrant = entrants_[round_.turn()];
  const Situation situation = round_.situation();
  if (entrant.live) return entrant.live->decide(situation);
  if (!plan_.counter || !plan_.counter->indices.touches(plan_.rules, situation)) {
    return entrant.strategy->decide(situation);
  }
  return plan_.decide_by_count(entrant, situation, shoe.count(round_.dealer().value_at(1)));
}

void RefereedTable::show(Card card) const {
  for (LivePlayer* watcher : watchers_) watcher->saw(card);
}

// The cards of the round in play are not in a shoe made of the discards.
void RefereedTable::show_cards_on_table() const {
  for (const Seat& seat : round_.seats()) {
    for (const SeatHand& each : seat.hands()) {
      for (const Card card : each.hand.cards()) show(card);
    }
  }
  for (int index = 0; index < round_.dealer().size(); ++index) {
    if (index != 1 || hole_seen_) show(round_.dealer().cards()[index]);
  }
}

}  // namespace parlor::blackjack
