// No include guard: Highway has this compiled once for each instruction set.
#include <hwy/highway.h>

#include "blackjack/simulation/lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace parlor::blackjack::HWY_NAMESPACE {

// The lanes for which `test(first lane of a vector)` gives a true mask.
template <class Tag, class Test>
HWY_INLINE LaneSet lanes_where(Tag shorts, Test test) {
  LaneSet lanes{};
#pragma GCC unroll 8
  for (std::size_t lane = 0; lane < kLanes; lane += Lanes(shorts)) {
    std::uint64_t bits = 0;
    StoreMaskBits(shorts, test(lane), reinterpret_cast<std::uint8_t*>(&bits));
    lanes.words[lane / 64] |= bits << lane % 64;
  }
  return lanes;
}

}  // namespace parlor::blackjack::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
