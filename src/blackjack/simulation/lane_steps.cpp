#include "blackjack/simulation/lane_steps.hpp"

#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "blackjack/simulation/lane_steps.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "blackjack/simulation/lanes_where.hpp"

HWY_BEFORE_NAMESPACE();
namespace parlor::blackjack::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Shorts = hn::CappedTag<std::uint16_t, kLanes>;

// Plain loads, as no instruction set gathers 16-bit entries and wider gathers are no faster. They are stored eight at a
// time, which the vector loads that follow can read back at once.
HWY_INLINE void look_up(const Machine::State* table, const LaneRow& indices, LaneRow& states) {
  using Eight = Machine::State __attribute__((vector_size(16)));
  // Volatile, or the compiler would pick the indices out of vector registers, which is slower than loading them.
  const volatile std::uint16_t* at = indices.data();
#pragma GCC unroll 16
  for (int lane = 0; lane < kLanes; lane += 8, at += 8) {
    Eight eight = {table[at[0]]};
#pragma GCC unroll 7
    for (int next = 1; next < 8; ++next) eight[next] = table[at[next]];
    std::memcpy(&states[lane], &eight, sizeof eight);
  }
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
  const auto first_stop = Set(shorts, machine.for_referee());
  const auto stops = Set(shorts, machine.first_playing() - machine.for_referee());
  const auto state_to_entry = Set(shorts, (kRowsInLogEntry << 16) / kValues + 1);
  const Machine::State* next = machine.next();
  LaneRow indices;
  for (; row < last_row; ++row) {
    LaneRow& entries = log[row / kRowsInLogEntry];
    const auto place = Set(shorts, row % kRowsInLogEntry);
    auto nearest_stop = stops;
#pragma GCC unroll 8
    for (std::size_t lane = 0; lane < kLanes; lane += Lanes(shorts)) {
      const auto state = Load(shorts, &states[lane]);
      nearest_stop = Min(nearest_stop, Sub(state, first_stop));
      Store(Add(state, Load(shorts, &rows[row + 1][lane])), shorts, &indices[lane]);
      // The states that end a round are the lowest.
      Store(Min(Load(shorts, &entries[lane]), Add(MulHigh(state, state_to_entry), place)), shorts, &entries[lane]);
    }
    if (!AllTrue(shorts, Eq(nearest_stop, stops))) break;
    look_up(next, indices, states);
  }
  return row;
}

void step_waiting_lanes(const Machine& machine, const LaneRow& cards, LaneRow& states) {
  const Shorts shorts;
  LaneRow indices;
  LaneRow stepped;
  for (std::size_t lane = 0; lane < kLanes; lane += Lanes(shorts)) {
    Store(Add(Load(shorts, &states[lane]), Load(shorts, &cards[lane])), shorts, &indices[lane]);
  }
  look_up(machine.next(), indices, stepped);
  for (std::size_t lane = 0; lane < kLanes; lane += Lanes(shorts)) {
    const auto state = Load(shorts, &states[lane]);
    Store(IfThenElse(Lt(state, Set(shorts, machine.first_playing())), state, Load(shorts, &stepped[lane])), shorts,
          &states[lane]);
  }
}

LaneSet lanes_between(const LaneRow& states, Machine::State least, Machine::State most) {
  const Shorts shorts;
  return lanes_where(shorts, [&](std::size_t lane) HWY_ATTR {
    const auto above_least = Sub(Load(shorts, &states[lane]), Set(shorts, least));
    return Eq(Min(above_least, Set(shorts, most - least)), above_least);
  });
}

// A tag is the ace's plus each step between neighbouring tags up to the card. Most systems have only a few steps.
void add_up_tags(const CountSystem& system, const LaneRow* rows, std::span<LaneRow> counts) {
  const Shorts shorts;
  for (std::size_t row = 0; row + 1 < counts.size(); ++row) {
    for (std::size_t lane = 0; lane < kLanes; lane += Lanes(shorts)) {
      Store(Add(Load(shorts, &counts[row][lane]), Set(shorts, system.tag(kAce))), shorts, &counts[row + 1][lane]);
    }
    for (int value = kAce + 1; value <= kTen; ++value) {
      const int step = system.tag(value) - system.tag(value - 1);
      if (step == 0) continue;
#pragma GCC unroll 8
      for (std::size_t lane = 0; lane < kLanes; lane += Lanes(shorts)) {
        const auto cards = Load(shorts, &rows[row][lane]);
        const auto added = IfThenElseZero(Eq(Max(cards, Set(shorts, value - 1)), cards), Set(shorts, step));
        Store(Add(Load(shorts, &counts[row + 1][lane]), added), shorts, &counts[row + 1][lane]);
      }
    }
  }
}

}  // namespace parlor::blackjack::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace parlor::blackjack {

HWY_EXPORT(open_rounds);
HWY_EXPORT(run_lanes);
HWY_EXPORT(step_waiting_lanes);
HWY_EXPORT(lanes_between);
HWY_EXPORT(add_up_tags);

void open_rounds(const Machine& machine, const LaneRow* rows, LaneRow& states) {
  HWY_DYNAMIC_DISPATCH(open_rounds)(machine, rows, states);
}

int run_lanes(const Machine& machine, const LaneRow* rows, int row, int last_row, LaneRow& states, LaneRow* log) {
  return HWY_DYNAMIC_DISPATCH(run_lanes)(machine, rows, row, last_row, states, log);
}

void step_waiting_lanes(const Machine& machine, const LaneRow& cards, LaneRow& states) {
  HWY_DYNAMIC_DISPATCH(step_waiting_lanes)(machine, cards, states);
}

void add_up_tags(const CountSystem& system, const LaneRow* rows, std::span<LaneRow> counts) {
  HWY_DYNAMIC_DISPATCH(add_up_tags)(system, rows, counts);
}

LaneSet lanes_between(const LaneRow& states, Machine::State least, Machine::State most) {
  return HWY_DYNAMIC_DISPATCH(lanes_between)(states, least, most);
}

}  // namespace parlor::blackjack
#endif
