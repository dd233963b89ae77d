#pragma once

#include "connect4/bitboard.hpp"

namespace parlor::connect4 {

// A set of lines of four cells. Each direction has a vector lane, in which a line is marked by its first cell,
// so that one instruction works on all 69 lines.
class Lines {
 public:
  using Lanes = Bitboard __attribute__((vector_size(32)));

  // From one cell of a line to the next: up, right, right and down, right and up.
  static constexpr Lanes kStep = {1, 8, 7, 9};
  static constexpr int kVertical = 0;
  static constexpr int kDirections = 4;

  Lines() = default;
  // Written out because GCC's own copy goes in two halves, which stalls the next read of the whole vector.
  Lines(const Lines& other) : lanes_(other.lanes_) {}
  Lines& operator=(const Lines& other) {
    lanes_ = other.lanes_;
    return *this;
  }

  // The lines that lie wholly in `cells`.
  static Lines within(Bitboard cells) {
    const Lanes pairs = cells & (cells >> kStep);
    return Lines(pairs & (pairs >> 2 * kStep));
  }

  // Masks for `&` and `-`: the lines with at least one, or at least two, of their cells in `cells`.
  static Lines touching(Bitboard cells) {
    const Lanes either = cells | (cells >> kStep);
    return Lines(either | (either >> 2 * kStep));
  }
  static Lines touching_twice(Bitboard cells) {
    const Lanes either = cells | (cells >> kStep);
    const Lanes both = cells & (cells >> kStep);
    return Lines(both | (both >> 2 * kStep) | (either & (either >> 2 * kStep)));
  }

  // The cells, taken or not, that would complete a line of `stones`.
  static Bitboard completions(Bitboard stones) {
    const Lanes before = stones << kStep;
    const Lanes after = stones >> kStep;
    const Lanes two_before = before & (stones << 2 * kStep);
    const Lanes two_after = after & (stones >> 2 * kStep);
    return Lines((two_before & ((stones << 3 * kStep) | after)) | (two_after & ((stones >> 3 * kStep) | before)))
        .merged();
  }

  Lines operator&(const Lines& other) const { return Lines(lanes_ & other.lanes_); }
  Lines operator-(const Lines& other) const { return Lines(lanes_ & ~other.lanes_); }
  Lines without_verticals() const { return Lines(lanes_ & Lanes{0, kBoard, kBoard, kBoard}); }

  bool empty() const { return merged() == 0; }
  int size() const { return count(lanes_[0]) + count(lanes_[1]) + count(lanes_[2]) + count(lanes_[3]); }
  const Lanes& lanes() const { return lanes_; }

  // The four cells of one line of a set that is not empty; level lines come first.
  Bitboard front() const {
    constexpr Bitboard kShape[] = {0xF, 0x1010101, 0x204081, 0x8040201};
    int direction = kVertical;
#pragma GCC unroll 3
    for (const int other : {3, 2, 1}) direction = lanes_[other] != 0 ? other : direction;
    return first(lanes_[direction]) * kShape[direction];
  }

 private:
  explicit Lines(const Lanes& lanes) : lanes_(lanes) {}

  Bitboard merged() const {
    using Half = Bitboard __attribute__((vector_size(16)));
    const Half half = __builtin_shufflevector(lanes_, lanes_, 0, 1) | __builtin_shufflevector(lanes_, lanes_, 2, 3);
    return half[0] | half[1];
  }

  Lanes lanes_;
};

}  // namespace parlor::connect4
