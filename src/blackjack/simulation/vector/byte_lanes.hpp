// No include guard: Highway has this compiled once for each instruction set.
#include <hwy/highway.h>

#include <array>

#include "blackjack/simulation/machine/byte_table.hpp"
#include "blackjack/simulation/shoes/lanes_where.hpp"

HWY_BEFORE_NAMESPACE();
namespace parlor::blackjack::HWY_NAMESPACE {

// Signed, since not every instruction set compares unsigned bytes.
using ByteVector = hn::Vec<Bytes>;
using ByteMask = hn::Mask<Bytes>;

HWY_INLINE ByteVector all(int number) { return hn::Set(Bytes(), static_cast<std::int8_t>(number)); }
HWY_INLINE ByteVector load(const Row<std::uint8_t>& row, std::size_t lane) {
  return hn::Load(Bytes(), reinterpret_cast<const std::int8_t*>(&row[lane]));
}
HWY_INLINE void store(ByteVector bytes, Row<std::uint8_t>& row, std::size_t lane) {
  hn::Store(bytes, Bytes(), reinterpret_cast<std::int8_t*>(&row[lane]));
}

// In a table whose size is a power of two, by as many of the index's low bits. One shuffle looks up in 16.
template <int kSize>
HWY_INLINE ByteVector look_up(const std::uint8_t* table, ByteVector index) {
#if HWY_TARGET == HWY_SCALAR
  return all(table[hn::GetLane(index) & (kSize - 1)]);
#else
  if constexpr (kSize == 16) {
    return hn::TableLookupBytes(hn::LoadDup128(Bytes(), reinterpret_cast<const std::int8_t*>(table)),
                                hn::And(index, all(15)));
  } else {
    return hn::IfThenElse(hn::TestBit(index, all(kSize / 2)), look_up<kSize / 2>(table + kSize / 2, index),
                          look_up<kSize / 2>(table, index));
  }
#endif
}

// By the low four bits, but zero for an index below zero.
HWY_INLINE ByteVector look_up_or_zero(const std::uint8_t* table, ByteVector index) {
#if HWY_TARGET == HWY_SCALAR
  return hn::GetLane(index) < 0 ? all(0) : look_up<16>(table, index);
#else
  return hn::TableLookupBytesOr0(hn::LoadDup128(Bytes(), reinterpret_cast<const std::int8_t*>(table)),
                                 hn::And(index, all(0x8F)));
#endif
}

// An index past the groups gives some byte of the first.
HWY_INLINE ByteVector look_up(const std::uint8_t* table, int groups, ByteVector index) {
  constexpr int kGroup = ByteTable::kGroup;
  ByteVector found = look_up<kGroup>(table, index);
  for (int first = kGroup; first < groups * kGroup; first += kGroup) {
    found =
        hn::IfThenElse(hn::Eq(hn::And(index, all(-kGroup)), all(first)), look_up<kGroup>(table + first, index), found);
  }
  return found;
}

HWY_INLINE ByteVector look_up(const ByteTable& table, ByteVector index) {
  return look_up(table.bytes.data(), table.groups, index);
}

// In each lane, kCount rows from its own offset, which is under kOffsets. Each bit of the offset moves them all at
// once, the highest first, so that neighbouring rows share their choices.
template <int kCount, int kOffsets, int kStep = 1>
HWY_INLINE auto rows_at(const Row<std::uint8_t>* rows, std::size_t lane, ByteVector offset) {
  std::array<ByteVector, kCount + kStep - 1> moved;
  if constexpr (kStep >= kOffsets) {
#pragma GCC unroll 32
    for (std::size_t row = 0; row < moved.size(); ++row) moved[row] = load(rows[row], lane);
  } else {
    const auto wider = rows_at<kCount, kOffsets, 2 * kStep>(rows, lane, offset);
    const ByteMask moves = hn::TestBit(offset, all(kStep));
#pragma GCC unroll 32
    for (std::size_t row = 0; row < moved.size(); ++row) {
      moved[row] =
          row + kStep < kCount + kOffsets - 1 ? hn::IfThenElse(moves, wider[row + kStep], wider[row]) : wider[row];
    }
  }
  return moved;
}

}  // namespace parlor::blackjack::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
