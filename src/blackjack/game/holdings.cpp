#include "blackjack/game/holdings.hpp"

namespace parlor::blackjack {

const Holdings& Holdings::all() {
  static const Holdings kAll;
  return kAll;
}

Holdings::Holdings() : hands_(1) {
  std::vector<int> without_highest = {0};
  for (int holding = 0; holding < size(); ++holding) {
    const Hand hand = hands_[holding];
    const int highest = hand.size() == 0 ? kAce : hand.value_at(hand.size() - 1);
    std::array<std::int16_t, kValues> next{};
    for (int value = kAce; value <= kTen; ++value) {
      if (hand.hard_total() + value > kTwentyOne) {
        next[value - 1] = kBust;
      } else if (value < highest) {
        // The same cards in rising order: that holding is as long as this one and was numbered before it.
        next[value - 1] = after(after(without_highest[holding], value), highest);
      } else {
        next[value - 1] = size();
        hands_.push_back(hand.with(card_worth(value)));
        without_highest.push_back(holding);
      }
    }
    after_.push_back(next);
  }
}

}  // namespace parlor::blackjack
