#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace parlor::blackjack {

// Shoes dealt in step. The number is part of what a seed means, so it is the same on every instruction set.
inline constexpr int kLanes = 128;

// A lane has one seat, so a round opens with four cards. None has as many as kLongestRound.
inline constexpr int kOpeningCards = 4;
inline constexpr int kLongestRound = 127;

template <class Each>
struct alignas(64) Row : std::array<Each, kLanes> {};

using CardRow = Row<std::uint8_t>;  // values less one
using LaneRow = Row<std::uint16_t>;

// One lane's cards from some row on.
struct Column {
  const std::uint8_t* first;

  std::uint8_t operator[](std::size_t row) const { return first[row * kLanes]; }
  Column from(std::size_t row) const { return {first + row * kLanes}; }
};

// A bit for each lane.
struct LaneSet {
  std::array<std::uint64_t, 2> words;

  bool empty() const { return (words[0] | words[1]) == 0; }

  // In rising order. One loop for both words, since the end of a loop is a branch that cannot be foreseen.
  template <class Visit>
  void for_each(Visit visit) const {
    constexpr std::uint64_t kTop = std::uint64_t{1} << 63;
    for (auto [low, high] = words; (low | high) != 0;) {
      const std::uint64_t past_low = static_cast<std::int64_t>(~low & (low - 1)) >> 63;  // all ones once it is empty
      visit(static_cast<int>(64 & past_low) + std::countr_zero(low | (high & past_low) | kTop));
      high &= high + past_low;
      low &= low - 1;
    }
  }
};

}  // namespace parlor::blackjack
