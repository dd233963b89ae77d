// No include guard: Highway has this compiled once for each instruction set.
#include <hwy/highway.h>

#include <cstdint>

#include "blackjack/simulation/shoes/lanes_where.hpp"

HWY_BEFORE_NAMESPACE();
namespace parlor::blackjack::HWY_NAMESPACE {

// The entries of `table` at one vector's indices. By plain loads, as no instruction set gathers 16-bit entries and
// wider gathers are no faster. Volatile, or the compiler would pick the indices out of a register, which is slower.
template <class Tag>
HWY_INLINE hn::Vec<Tag> look_up(Tag shorts, const std::uint16_t* table, const volatile std::uint16_t* indices) {
  constexpr std::size_t kCount = hn::MaxLanes(Tag());
  if constexpr (kCount > 8) {
    const hn::Half<Tag> half;
    const auto lower = look_up(half, table, indices);
    return Combine(shorts, look_up(half, table, indices + kCount / 2), lower);
  } else {
    using Eight = std::uint16_t __attribute__((vector_size(16)));
    Eight entries = {table[indices[0]]};
#pragma GCC unroll 7
    for (std::size_t lane = 1; lane < kCount; ++lane) entries[lane] = table[indices[lane]];
    hn::Vec<Tag> vector;
    hwy::CopyBytes<sizeof vector>(&entries, &vector);
    return vector;
  }
}

}  // namespace parlor::blackjack::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
