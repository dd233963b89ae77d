#pragma once

#include <optional>
#include <vector>

#include "blackjack/simulation/plan.hpp"
#include "blackjack/simulation/shoes/shoe_batch.hpp"

namespace parlor::blackjack {

// One lane of a batch, read card by card from the start of a round, with the count that a player would have.
class LaneShoe {
 public:
  // `running_count` is that of the cards before `row`, in halves.
  LaneShoe(const Plan& plan, ShoeBatch& shoes, int lane, int row, int running_count)
      : plan_(plan), shoes_(shoes), lane_(lane), round_start_(row), row_(row), running_count_(running_count) {}

  static int initial_running_count(const Plan& plan) {
    return plan.counter ? plan.counter->counting.initial_running_count(plan.rules.decks) : 0;
  }

  void start_round() { round_start_ = row_; }
  int dealt() const { return row_; }

  // Whether the next card will come from the discards, newly shuffled.
  bool just_ran_out() const { return row_ == shoes_.depth() && !plan_.rules.infinite(); }

  // A value, or 0 if neither the shoe nor the discards have a card.
  int draw() {
    const int value = row_ < shoes_.depth() ? shoes_.value(lane_, row_) : draw_past_the_end();
    if (value == 0) return 0;
    ++row_;
    if (plan_.counter) running_count_ += plan_.counter->counting.system.tag(value);
    return value;
  }

  // Between rounds, or in a round whose hole card has this value. The plan must have a counter.
  int count(std::optional<int> hole = std::nullopt) const;

 private:
  int draw_past_the_end();

  const Plan& plan_;
  ShoeBatch& shoes_;
  int lane_;
  int round_start_;
  int row_;
  int running_count_;
  std::vector<std::uint8_t> discards_;
};

// The count that bets and plays go by, kept within kFarthestCount.
inline int bounded_count(const Counter& counter, int running_count, int unseen_cards) {
  return std::clamp(counter.counting.count(running_count, unseen_cards), -kFarthestCount, kFarthestCount);
}

}  // namespace parlor::blackjack
