#pragma once

#include <optional>
#include <span>
#include <vector>

#include "cards/notation.hpp"
#include "parlor/cards.hpp"

namespace parlor {

inline constexpr int kCardsInDeck = 52;

// As a number of decks: a shoe in which every card stays as likely as any other.
inline constexpr int kInfiniteDecks = 0;

// Several decks shuffled together, from which round after round is dealt.
class Shoe {
 public:
  // Starts shuffled.
  Shoe(int decks, Random random);

  void shuffle();

  // Moves these cards to the top, the first one uppermost. Throws InputError if the shoe does not hold them.
  void stack(std::span<const NamedCard> top);

  // Marks the cards dealt so far as discards.
  void start_round() { discards_ = next_; }

  // If the shoe is empty, the discards are shuffled to go on with. With none of those either, there is no card.
  std::optional<Card> draw();

  // Cards dealt since the last whole shuffle, which is more than the shoe holds once discards have been reused.
  int dealt() const { return dealt_; }

  // What is still to be dealt, top first. An infinite shoe lists only the cards stacked on it.
  std::span<const Card> remaining() const { return std::span(cards_).subspan(next_); }

 private:
  int decks_;
  Random random_;
  std::vector<Card> cards_;  // the discards, then this round's cards, then the remaining ones
  int discards_ = 0;
  int next_ = 0;
  int dealt_ = 0;
};

}  // namespace parlor
