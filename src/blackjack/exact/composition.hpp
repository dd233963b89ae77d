#pragma once

#include <array>

#include "blackjack/game/situation.hpp"

namespace parlor::blackjack {

// How many cards of each value a shoe holds. An infinite shoe holds one deck, and taking a card leaves it whole.
class Composition {
 public:
  using Counts = std::array<int, kValues>;  // aces first

  // A full shoe.
  explicit Composition(const Rules& rules);
  explicit Composition(const Counts& counts);

  bool infinite() const { return infinite_; }
  const Counts& counts() const { return counts_; }
  int count(int value) const { return counts_[value - 1]; }
  int size() const { return size_; }
  double chance(int value) const { return static_cast<double>(count(value)) / size_; }

  // Whether this hand and this upcard can both be dealt.
  bool holds(const Hand& hand, int upcard) const;

  // Whether no round of this many hands can use up the shoe. Only then has a round an exact value.
  bool outlasts_round(int hands) const;
  // Throws InputError, with the reason, unless it does.
  void require_to_outlast_round(int hands) const;

  // Throws InputError if no such card is left.
  void remove(int value);
  Composition without(int value) const;

  friend bool operator==(const Composition&, const Composition&) = default;

 private:
  int pips() const;

  Counts counts_{};
  int size_ = 0;
  bool infinite_ = false;
};

}  // namespace parlor::blackjack
