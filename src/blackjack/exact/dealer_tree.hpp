#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "blackjack/game/situation.hpp"

namespace parlor::blackjack {

inline constexpr int kLowestDealerTotal = 17;
inline constexpr int kDealerTotals = 5;                // 17 to 21
inline constexpr int kDealerEnds = kDealerTotals + 1;  // and 22, where that pushes

// To the dealer, a hand that stands is one of six: 16 or less, or 17 to 21.
inline constexpr int kStandings = kDealerTotals + 1;
constexpr int standing_of(int total) { return std::max(total - kLowestDealerTotal + 1, 0); }

// What a win pays back: the stake and as much again, or for a free stake only the winnings.
constexpr int stakes_won(bool free) { return free ? 1 : 2; }
// How many of those the dealer's total takes away: one for a push, all for a loss.
constexpr int stakes_lost(int standing, int dealer_total, bool free) {
  return dealer_total > kTwentyOne ? 1 : std::clamp(standing_of(dealer_total) - standing + 1, 0, stakes_won(free));
}

// Every multiset of cards that the dealer can draw to one upcard and still have to draw again. It holds no chances,
// so it serves for any shoe: each order of the same cards is as likely as any other.
struct DealerTree {
  // For each total from 17 up, the one value that ends the dealer's hand there, or 0. Then the one for a natural.
  using Finishers = std::array<std::uint8_t, kDealerEnds + 1>;
  // A finisher that takes something away from a win, and how many stakes.
  struct Threat {
    int value;
    double stakes;
  };
  // A card of some value, when the dealer has drawn this many such already.
  struct Draw {
    std::uint8_t value, before;

    friend bool operator==(Draw, Draw) = default;
  };

  struct Node {
    std::uint8_t parent;  // in the level above: the same cards but one
    std::uint8_t draw;    // of that one card, which at the root has the value 0
    std::uint8_t finishers;
    std::array<std::uint8_t, kValues> copies;
    double orders;  // in which the dealer can draw these cards
  };

  // A level's nodes in rising order of their copies of one value.
  struct ByCopies {
    std::vector<std::uint8_t> places;
    // Where each number of copies ends in that order, from the fewest up to the most that the dealer can finish with.
    int fewest;
    std::vector<std::uint8_t> ends;
  };

  struct Level {
    std::vector<Node> nodes;
    // By standing and node: the stakes of the threats that are among its cards already. They are negative, since a sum
    // can take either term straight from memory and a difference cannot.
    std::array<std::vector<double>, kStandings> less_spent;
    std::array<ByCopies, kValues> by_copies;
  };

  static constexpr int kMostLevels = 12;
  static constexpr int kWidestLevel = 128;
  static constexpr int kMostFinishers = 24;
  static constexpr int kMostDraws = 48;

  static const DealerTree& of(const Rules& rules, int upcard, bool free = false);

  int stakes_won;
  std::vector<Level> levels;  // by the number of cards drawn
  std::vector<Draw> draws;    // the first card of each value from 0, and then the others
  std::vector<Finishers> finishers;
  std::array<std::vector<std::vector<Threat>>, kStandings> threats;  // of each set of finishers
  std::array<int, kValues> most_copies{};                            // that the dealer can finish with
};

}  // namespace parlor::blackjack
