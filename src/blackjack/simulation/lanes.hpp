#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace parlor::blackjack {

// Shoes dealt in step. The number is part of what a seed means, so it is the same on every instruction set.
inline constexpr int kLanes = 128;

struct alignas(64) LaneRow : std::array<std::uint16_t, kLanes> {};

// A bit for each lane.
struct LaneSet {
  std::array<std::uint64_t, kLanes / 64> words;

  bool empty() const { return words == decltype(words){}; }

  template <class Visit>
  void for_each(Visit visit) const {
    for (std::size_t word = 0; word < words.size(); ++word) {
      for (std::uint64_t bits = words[word]; bits != 0; bits &= bits - 1) visit(64 * word + std::countr_zero(bits));
    }
  }
};

}  // namespace parlor::blackjack
