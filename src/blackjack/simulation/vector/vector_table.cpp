#include "blackjack/simulation/vector/vector_table.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "blackjack/simulation/vector/detours.hpp"

namespace parlor::blackjack {

VectorTable::VectorTable(const Plan& plan, const Machines& machines, int first_entrant, CountedBatch& batch,
                         Tally& tally)
    : plan_(plan),
      first_tally_(tally.player(first_entrant)),
      batch_(batch),
      lone_machine_(machines.entrants[first_entrant].seat),
      dealer_(machines.dealer),
      table_(plan, machines, first_entrant, batch, tally),
      cut_card_(spot_of(std::max(plan.rules.cut_card(), 1))),
      usual_cards_(7 + 3 * plan.most_seats()) {
  const int fewest_cards = 2 * (static_cast<int>(plan.others.size()) + plan.entrants_at_table() + 1);
  most_rounds_ = std::int64_t{kLanes} * ((row_of(cut_card_) - 1) / fewest_cards + 1);

  const Machines::ForEntrant& entrant = machines.entrants[first_entrant];
  if (!entrant.alone) return;
  const int leave_below = plan.counter ? plan.counter->leave_below.value_or(-kFarthestCount) : 0;
  alone_.emplace(LoneWindow{*entrant.alone, batch, row_of(cut_card_), leave_below,
                            std::vector<std::uint32_t>(entrant.alone->gains.size())});
}

void VectorTable::prepare() {
  batch_.prepare(row_of(cut_card_) - 1 + usual_cards_);
  std::iota(starts_.begin(), starts_.end(), 0);
}

void VectorTable::play_all() {
  if (alone_) return play_alone();
  while (true) {
    SpotList in_play;
    for (const Spot start : starts_) in_play.add_if(start < cut_card_, start);
    if (in_play.empty()) return;
    table_.play(in_play.spots(), starts_);
  }
}

void VectorTable::play_alone() {
  LoneWindow& window = *alone_;
  window.first_row = 0;
  window.starts = {};
  while (window.first_row < window.cut_card) {
    play_detours(window.play(), window, lone_machine_, dealer_).for_each([&](int lane) {
      const Spot start = spot_of(window.first_row + window.starts[lane], lane);
      const Spot next = table_.play_alone(start);
      window.starts[lane] = next < cut_card_ ? row_of(next) - window.first_row : LoneWindow::kGone;
    });
    window.move_on();
  }
  window.count_rounds(made().front());
}

bool VectorTable::play_one(int lane) {
  starts_[lane] = table_.play_one(starts_[lane]);
  return starts_[lane] < cut_card_;
}

void VectorTable::flush() {
  table_.flush();
  for (int bin = 0; alone_ && bin < std::ssize(alone_->times); ++bin) {
    const int place = bin % LoneSeat::kBinsAtCount;
    if (place < kValues || alone_->times[bin] == 0) continue;
    Outcome outcome = alone_->seat.outcomes[place / kValues];
    outcome.upcard = place % kValues + 1;
    const int count = plan_.counter ? bin / LoneSeat::kBinsAtCount - kFarthestCount : 0;
    first_tally_.add(outcome, count, plan_.stake_at(count).units, std::exchange(alone_->times[bin], 0));
  }
}

}  // namespace parlor::blackjack
