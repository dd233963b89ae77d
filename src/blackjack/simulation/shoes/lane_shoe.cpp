#include "blackjack/simulation/shoes/lane_shoe.hpp"

namespace parlor::blackjack {

int LaneShoe::count(std::optional<int> hole) const {
  const Counter& counter = *plan_.counter;
  const int left = row_ <= shoes_.depth() ? shoes_.depth() - row_ : static_cast<int>(discards_.size());
  if (!hole) return bounded_count(counter, running_count_, left);
  return bounded_count(counter, running_count_ - counter.counting.system.tag(*hole), left + 1);
}

int LaneShoe::draw_past_the_end() {
  if (plan_.rules.infinite()) {
    const int face = static_cast<int>(Random(shoes_.spare_random(lane_).bits(), row_).below(kCardsInDeck / 4));
    return std::min(face + 1, kTen);
  }
  if (just_ran_out()) {
    for (int row = 0; row < round_start_; ++row) {
      discards_.push_back(shoes_.value(lane_, row));
      if (plan_.counter) running_count_ -= plan_.counter->counting.system.tag(discards_.back());
    }
    shoes_.spare_random(lane_).shuffle(std::span(discards_));
  }
  if (discards_.empty()) return 0;
  const int value = discards_.back();
  discards_.pop_back();
  return value;
}

}  // namespace parlor::blackjack
