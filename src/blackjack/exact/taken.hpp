#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include "blackjack/exact/composition.hpp"
#include "blackjack/game/holdings.hpp"

namespace parlor::blackjack {

// The cards that the player has taken from the shoe, and the total of the hand in question.
struct Taken {
  std::array<std::uint8_t, kValues> copies{};
  std::uint8_t cards = 0;
  std::uint8_t total = 0;

  constexpr void take(int value, int number = 1) {
    copies[value - 1] += number;
    cards += number;
  }

  // Its bytes, four at a time.
  static constexpr int kWords = 3;
  std::uint32_t word(int index) const {
    std::uint32_t bytes = 0;
    std::memcpy(&bytes, reinterpret_cast<const std::byte*>(this) + index * sizeof bytes, sizeof bytes);
    return bytes;
  }

  // Whether none of its numbers is more than the other's: a byte that is borrows the top bit that is lent to it.
  bool fits_in(const Taken& other) const {
    constexpr std::uint32_t kTops = 0x8080'8080;
    const auto unborrowed = [&](int index) { return (other.word(index) | kTops) - word(index); };
    return (unborrowed(0) & unborrowed(1) & unborrowed(2) & kTops) == kTops;
  }
};
static_assert(sizeof(Taken) == Taken::kWords * sizeof(std::uint32_t));

// Money on a hand of a split. It is kept apart for hands whose second card was another pair card, which are played only
// when they are not split again.
struct ByStart {
  double unpaired = 0, paired = 0;

  void add(double share, const ByStart& other) {
    unpaired += share * other.unpaired;
    paired += share * other.paired;
  }
  ByStart times(double share) const { return {share * unpaired, share * paired}; }
  double weighed_by(const ByStart& weights) const { return weights.unpaired * unpaired + weights.paired * paired; }
};

// The hands of a split are valued with up to four further cards of the pair's value gone from the shoe. A hand's result
// is then the sum, over each number of them, of its weighed money times their chance times the result without them.
struct FurtherCards {
  static constexpr int kMost = 2 * (kMostSplitHands - 2);
  using Weights = std::array<ByStart, kMost + 1>;

  int value = 0;  // 0 if there are none
  Weights weights;
  std::span<const ByStart> money;  // on each hand
};

// The cards of each holding, by its number.
inline const std::vector<Taken>& taken_by_holdings() {
  static const std::vector<Taken> kTaken = [] {
    const Holdings& holdings = Holdings::all();
    std::vector<Taken> all(holdings.size());
    for (int holding = 0; holding < holdings.size(); ++holding) {
      for (const Card card : holdings.hand(holding).cards()) all[holding].take(value_of(card));
      all[holding].total = holdings.hand(holding).total();
    }
    return all;
  }();
  return kTaken;
}

// The holdings in rising order of hard total, so that a card always leads to a later one. Neighbours are played
// alike and bust on the same cards, so the processor foresees the branches of a loop that goes this way.
struct ByTotal {
  std::array<std::int16_t, Holdings::kCount> holdings, places;
  std::array<int, kTwentyOne + 1> ends;  // of each total's places

  static const ByTotal& order() {
    static const ByTotal kOrder = [] {
      ByTotal made;
      std::int16_t place = 0;
      for (int total = 0; total <= kTwentyOne; ++total) {
        for (int holding = 0; holding < Holdings::all().size(); ++holding) {
          if (Holdings::all().hand(holding).hard_total() != total) continue;
          made.holdings[place] = static_cast<std::int16_t>(holding);
          made.places[holding] = place++;
        }
        made.ends[total] = place;
      }
      return made;
    }();
    return kOrder;
  }
};

inline int copies_left(const Composition& shoe, const Taken& taken, int value) {
  return shoe.count(value) - (shoe.infinite() ? 0 : taken.copies[value - 1]);
}

inline int cards_left(const Composition& shoe, const Taken& taken) {
  return shoe.size() - (shoe.infinite() ? 0 : taken.cards);
}

// That the next card has this value.
inline double chance_of(const Composition& shoe, const Taken& taken, int value) {
  return static_cast<double>(copies_left(shoe, taken, value)) / cards_left(shoe, taken);
}

// That the dealer has a natural. The upcard is no longer in the shoe.
inline double chance_of_natural(const Composition& shoe, const Taken& taken, int upcard) {
  return upcard == kAce || upcard == kTen ? chance_of(shoe, taken, kAce + kTen - upcard) : 0;
}

}  // namespace parlor::blackjack
