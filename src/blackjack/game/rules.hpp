#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "cards/shoe.hpp"

namespace parlor::blackjack {

inline constexpr int kMostDecks = 8;
inline constexpr int kMostSeats = 7;
inline constexpr int kMostSplitHands = 4;

enum class Preset : std::uint8_t { kCasino, kArcade, kClassroom };
enum class Soft17 : std::uint8_t { kStand, kHit };
enum class DealerNatural : std::uint8_t { kWins, kTies };  // against a drawn 21
enum class Doubling : std::uint8_t { kAny, kNineToEleven, kTenOrEleven, kNone };
enum class Surrender : std::uint8_t { kNone, kLate, kEarly };
enum class SplitBy : std::uint8_t { kValue, kRank };

// In lowest terms.
struct Ratio {
  int win, stake;

  constexpr double value() const { return static_cast<double>(win) / stake; }
  friend constexpr bool operator==(Ratio, Ratio) = default;
};

// The defaults are the casino's.
struct Rules {
  Preset preset = Preset::kCasino;  // which table these rules are played at
  int decks = 6;                    // or kInfiniteDecks
  double penetration = 0.75;
  Ratio blackjack_pays = {3, 2};
  Soft17 soft17 = Soft17::kStand;
  bool peek = true;
  DealerNatural dealer_natural = DealerNatural::kWins;
  Doubling doubling = Doubling::kAny;
  bool double_after_split = true;
  int split_hands = kMostSplitHands;
  SplitBy split_by = SplitBy::kValue;
  bool resplit_aces = false;
  bool hit_split_aces = false;
  Surrender surrender = Surrender::kLate;
  bool insurance = true;

  static Rules of(Preset preset);

  bool infinite() const { return decks == kInfiniteDecks; }
  int shoe_size() const { return decks * kCardsInDeck; }
  constexpr bool dealer_always_plays() const { return preset == Preset::kClassroom; }

  // The shoe is shuffled before a round once this many cards have been dealt.
  int cut_card() const;

  friend bool operator==(const Rules&, const Rules&) = default;
};

std::string_view to_string(Preset preset);
std::optional<Preset> preset_named(std::string_view name);

}  // namespace parlor::blackjack
