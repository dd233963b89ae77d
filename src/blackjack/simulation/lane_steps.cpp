#include "blackjack/simulation/lane_steps.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "blackjack/simulation/lane_steps.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace parlor::blackjack::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Shorts = hn::CappedTag<std::uint16_t, kLanes>;

// Plain loads, as no instruction set gathers 16-bit entries and wider gathers are no faster than this.
HWY_INLINE void look_up(const Machine::State* HWY_RESTRICT table, const LaneRow& indices, LaneRow& states) {
  const volatile std::uint16_t* index = indices.data();
  volatile std::uint16_t* state = states.data();
#pragma GCC unroll 64
  for (int lane = 0; lane < kLanes; ++lane) state[lane] = table[index[lane]];
}

void open_rounds(const Machine& machine, const LaneRow* rows, LaneRow& states) {
  const Shorts shorts;
  LaneRow indices;
  for (std::size_t lane = 0; lane < kLanes; lane += Lanes(shorts)) {
    auto index = Load(shorts, &rows[0][lane]);
    for (int row = 1; row < Machine::kOpeningCards; ++row) {
      index = Add(Mul(index, Set(shorts, kValues)), Load(shorts, &rows[row][lane]));
    }
    Store(index, shorts, &indices[lane]);
  }
  look_up(machine.after_opening(), indices, states);
}

int run_lanes(const Machine& machine, const LaneRow* rows, int row, int last_row, LaneRow& states, LaneRow* log) {
  const Shorts shorts;
  const auto handed_over = Set(shorts, machine.handed_over());
  const auto state_to_entry = Set(shorts, (kRowsInLogEntry << 16) / kValues + 1);
  const Machine::State* next = machine.next();
  LaneRow indices;
  for (; row < last_row; ++row) {
    LaneRow& entries = log[row / kRowsInLogEntry];
    const auto place = Set(shorts, row % kRowsInLogEntry);
    auto any_handed_over = FirstN(shorts, 0);
#pragma GCC unroll 8
    for (std::size_t lane = 0; lane < kLanes; lane += Lanes(shorts)) {
      const auto state = Load(shorts, &states[lane]);
      any_handed_over = Or(any_handed_over, Eq(state, handed_over));
      Store(Add(state, Load(shorts, &rows[row + 1][lane])), shorts, &indices[lane]);
      // The states that end a round are the lowest.
      Store(Min(Load(shorts, &entries[lane]), Add(MulHigh(state, state_to_entry), place)), shorts, &entries[lane]);
    }
    if (!AllFalse(shorts, any_handed_over)) break;
    look_up(next, indices, states);
  }
  return row;
}

std::uint64_t lanes_between(const LaneRow& states, Machine::State least, Machine::State most) {
  const Shorts shorts;
  std::uint64_t lanes = 0;
#pragma GCC unroll 8
  for (std::size_t lane = 0; lane < kLanes; lane += Lanes(shorts)) {
    const auto above_least = Sub(Load(shorts, &states[lane]), Set(shorts, least));
    std::uint64_t bits = 0;
    StoreMaskBits(shorts, Eq(Min(above_least, Set(shorts, most - least)), above_least),
                  reinterpret_cast<std::uint8_t*>(&bits));
    lanes |= bits << lane;
  }
  return lanes;
}

}  // namespace parlor::blackjack::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace parlor::blackjack {

HWY_EXPORT(open_rounds);
HWY_EXPORT(run_lanes);
HWY_EXPORT(lanes_between);

void open_rounds(const Machine& machine, const LaneRow* rows, LaneRow& states) {
  HWY_DYNAMIC_DISPATCH(open_rounds)(machine, rows, states);
}

int run_lanes(const Machine& machine, const LaneRow* rows, int row, int last_row, LaneRow& states, LaneRow* log) {
  return HWY_DYNAMIC_DISPATCH(run_lanes)(machine, rows, row, last_row, states, log);
}

std::uint64_t lanes_between(const LaneRow& states, Machine::State least, Machine::State most) {
  return HWY_DYNAMIC_DISPATCH(lanes_between)(states, least, most);
}

}  // namespace parlor::blackjack
#endif
