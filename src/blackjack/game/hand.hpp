#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string>

#include "parlor/cards.hpp"

namespace parlor::blackjack {

// A card's value runs from kAce to kTen.
inline constexpr int kAce = 1;
inline constexpr int kTen = 10;
inline constexpr int kValues = 10;
inline constexpr int kTwentyOne = 21;

// The order of a chart's columns.
inline constexpr std::array<int, kValues> kUpcards = {2, 3, 4, 5, 6, 7, 8, 9, kTen, kAce};

constexpr int value_of(Face face) { return face == Face::kAce ? kAce : std::min(static_cast<int>(face), kTen); }
constexpr int value_of(Card card) { return value_of(card.face()); }

// A card to stand for all of its value.
constexpr Card card_worth(int value) { return {value == kAce ? Face::kAce : static_cast<Face>(value), Suit::kSpades}; }

// "A", "2" … "10"
inline std::string value_name(int value) { return to_string(card_worth(value).face()); }

// How many cards of one deck have this value.
constexpr int copies_in_deck(int value) { return value == kTen ? 16 : 4; }

class Hand {
 public:
  // The hand must not be bust.
  constexpr void add(Card card) {
    cards_[size_++] = card;
    hard_total_ += value_of(card);
    has_ace_ |= card.face() == Face::kAce;
  }

  constexpr Hand with(Card card) const {
    Hand longer = *this;
    longer.add(card);
    return longer;
  }

  constexpr std::span<const Card> cards() const { return {cards_.data(), size_}; }
  constexpr int size() const { return size_; }
  constexpr int value_at(int index) const { return value_of(cards_[index]); }

  // With every ace as 1.
  constexpr int hard_total() const { return hard_total_; }
  // An ace counts 11.
  constexpr bool soft() const { return has_ace_ & (hard_total_ <= 11); }
  constexpr int total() const { return hard_total_ + 10 * soft(); }
  constexpr bool bust() const { return hard_total_ > kTwentyOne; }
  constexpr bool is_pair() const { return size_ == 2 && value_at(0) == value_at(1); }
  // A natural, unless the hand came from a split.
  constexpr bool is_two_card_21() const { return (size_ == 2) & (total() == kTwentyOne); }

 private:
  std::array<Card, kTwentyOne + 1> cards_;
  std::uint8_t size_ = 0;
  std::uint8_t hard_total_ = 0;
  bool has_ace_ = false;
};

// "hard 16", "soft 18"
inline std::string total_name(const Hand& hand) {
  return (hand.soft() ? "soft " : "hard ") + std::to_string(hand.total());
}

}  // namespace parlor::blackjack
