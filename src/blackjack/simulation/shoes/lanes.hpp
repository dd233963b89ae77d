#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

namespace parlor::blackjack {

// Shoes dealt in step. The number is part of what a seed means, so it is the same on every instruction set.
inline constexpr int kLanes = 128;

template <class Each>
struct alignas(64) Row : std::array<Each, kLanes> {};

using CardRow = Row<std::uint8_t>;  // values less one
using LaneRow = Row<std::uint16_t>;

// Where a card lies in a batch: its row times kLanes, plus its lane. A lane's next card is kLanes further on.
using Spot = std::uint32_t;

constexpr Spot spot_of(int row, int lane = 0) { return Spot{kLanes} * row + lane; }
constexpr int row_of(Spot spot) { return static_cast<int>(spot / kLanes); }
constexpr int lane_of(Spot spot) { return static_cast<int>(spot % kLanes); }

// Three cards in a row, as the digits of a decimal number: 5, A, 10 is 409. One lookup by it plays most hands out.
using Triple = std::uint16_t;
inline constexpr int kCardsInTriple = 3;
inline constexpr int kTriples = 1000;

constexpr int triple_of(int first, int second, int third) { return 100 * first + 10 * second + third; }
// A card of a batch, and the next two of its lane.
constexpr Triple triple_from(const std::uint8_t* card) { return triple_of(*card, card[spot_of(1)], card[spot_of(2)]); }
constexpr std::array<int, kCardsInTriple> cards_in(int triple) { return {triple / 100, triple / 10 % 10, triple % 10}; }

// Some lanes' spots, at most one of each.
class SpotList {
 public:
  // With no branch.
  void add_if(bool wanted, Spot spot) {
    spots_[size_] = spot;
    size_ += static_cast<std::size_t>(wanted);
  }
  void add(Spot spot) { add_if(true, spot); }

  std::span<const Spot> spots() const { return {spots_.data(), size_}; }
  bool empty() const { return size_ == 0; }

 private:
  std::size_t size_ = 0;
  std::array<Spot, kLanes + 1> spots_;
};

// A bit for each lane.
struct LaneSet {
  std::array<std::uint64_t, 2> words;

  bool empty() const { return (words[0] | words[1]) == 0; }

  void add_if(bool wanted, int lane) { words[lane / 64] |= std::uint64_t{wanted} << lane % 64; }

  // The lowest, with no branch; the highest of all if it is empty.
  int take_first() {
    auto& [low, high] = words;
    const std::uint64_t past_low = static_cast<std::int64_t>(~low & (low - 1)) >> 63;  // all ones once that is empty
    const int lane =
        static_cast<int>(64 & past_low) + std::countr_zero(low | (high & past_low) | std::uint64_t{1} << 63);
    high &= high + past_low;
    low &= low - 1;
    return lane;
  }

  // In rising order. One loop for both words, since the end of a loop is a branch that cannot be foreseen.
  template <class Visit>
  void for_each(Visit visit) const {
    for (LaneSet rest = *this; !rest.empty();) visit(rest.take_first());
  }
};

}  // namespace parlor::blackjack
