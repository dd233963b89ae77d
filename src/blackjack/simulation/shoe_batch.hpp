#pragma once

#include <array>
#include <cstdint>

#include "blackjack/game/hand.hpp"
#include "blackjack/game/rules.hpp"
#include "blackjack/simulation/lanes.hpp"

namespace parlor::blackjack {

// Eight SFC64 generators side by side.
struct alignas(64) Generators {
  static constexpr int kCount = 8;
  std::array<std::uint64_t, kCount> a, b, c, counter;
};

// kLanes shuffled shoes, each a column of card values. A row is dealt only once it is asked for, and what it holds
// does not depend on when that is.
class ShoeBatch {
 public:
  static constexpr int kMostRows = kMostDecks * kCardsInDeck;

  ShoeBatch(int decks, std::uint64_t seed, std::uint64_t block);

  // Moves on to the next kLanes shoes. Call it before the first too.
  void shuffle();

  // The cards in a shoe. An infinite one has kMostRows here, and more from spare_random.
  int depth() const { return depth_; }

  // Each lane's card at this depth, as its value less one.
  const LaneRow& row(int index) {
    if (index >= dealt_) deal_through(index);
    return rows_[index];
  }
  // Whether a shoe has this many cards. If so, they are now dealt, and lie side by side from row(0) on.
  bool has_rows(int count) {
    if (count > dealt_ && count <= depth_) deal_through(count - 1);
    return count <= depth_;
  }
  int value(int lane, int index) { return row(index)[lane] + 1; }

  // For whatever a lane needs once its shoe has run out.
  Random spare_random(int lane) const { return Random(key_, 1 + lane); }

 private:
  void deal_through(int last_row);

  int decks_;
  int depth_;
  int dealt_ = 0;
  std::uint64_t key_ = 0;
  Random redraws_;
  Generators of_block_;
  Generators of_batch_;
  std::array<LaneRow, kValues - 1> at_most_;  // how many cards worth at most 1, 2 … 9 each lane has left
  std::array<LaneRow, kMostRows> rows_;
};

}  // namespace parlor::blackjack
