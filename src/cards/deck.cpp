#include <fmt/core.h>

#include <algorithm>

#include "parlor/cards.hpp"

namespace parlor {

Deck::Deck() {
  for (const Suit suit : {Suit::kSpades, Suit::kHearts, Suit::kDiamonds, Suit::kClubs}) {
    for (int face = static_cast<int>(Face::kAce); face >= static_cast<int>(Face::kTwo); --face) {
      cards_.emplace_back(static_cast<Face>(face), suit);
    }
  }
}

Deck::Deck(std::vector<Card> cards) : cards_(std::move(cards)) {
  for (auto card = cards_.begin(); card != cards_.end(); ++card) {
    if (std::find(cards_.begin(), card, *card) != card) {
      throw InputError(fmt::format("{} is in the deck twice; a deck holds each card at most once", to_string(*card)));
    }
  }
}

std::optional<Card> Deck::draw() {
  if (cards_.empty()) return std::nullopt;
  const Card top = cards_.front();
  cards_.erase(cards_.begin());
  return top;
}

std::optional<std::array<std::vector<Card>, 2>> Deck::deal_two_hands(std::size_t cards_each) {
  if (cards_each > size() / 2) return std::nullopt;
  std::array<std::vector<Card>, 2> hands;
  for (std::size_t turn = 0; turn < 2 * cards_each; ++turn) hands[turn % 2].push_back(*draw());
  return hands;
}

}  // namespace parlor
