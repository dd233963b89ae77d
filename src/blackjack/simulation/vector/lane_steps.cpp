#include "blackjack/simulation/vector/lane_steps.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "blackjack/simulation/vector/lane_steps.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "blackjack/simulation/vector/look_up.hpp"

HWY_BEFORE_NAMESPACE();
namespace parlor::blackjack::HWY_NAMESPACE {

HWY_INLINE hn::Vec<Shorts> load_cards(const CardRow& cards, std::size_t lane) {
  return PromoteTo(Shorts(), Load(hn::Rebind<std::uint8_t, Shorts>(), &cards[lane]));
}

void read_openings(const CardRow* rows, LaneStates& states) {
  const Shorts shorts;
#pragma GCC unroll 8
  for (std::size_t lane = 0; lane < kLanes; lane += Lanes(shorts)) {
    auto index = load_cards(rows[0], lane);
#pragma GCC unroll 3
    for (int row = 1; row < kOpeningCards; ++row) {
      index = Add(Mul(index, Set(shorts, kValues)), load_cards(rows[row], lane));
    }
    Store(index, shorts, &states.ahead[lane]);
  }
}

void take_rows(const Machine::State* table, const CardRow* rows, int first, int last, LaneStates& states,
               LaneRow& entries) {
  const Shorts shorts;
  // RoundLog::entry_of, as a fraction of 2^16. It is exact, since states are multiples of kValues.
  const auto state_to_entry = Set(shorts, (RoundLog::kRowsInEntry << 16) / kValues + 1);
  for (int row = first; row <= last; ++row) {
    const auto place = Set(shorts, RoundLog::entry_of(0, row));
#pragma GCC unroll 8
    for (std::size_t lane = 0; lane < kLanes; lane += Lanes(shorts)) {
      const auto state = look_up(shorts, table, &states.ahead[lane]);
      Store(Add(state, load_cards(rows[row + 1], lane)), shorts, &states.ahead[lane]);
      Store(state, shorts, &states.now[lane]);
      Store(Min(Load(shorts, &entries[lane]), Add(MulHigh(state, state_to_entry), place)), shorts, &entries[lane]);
    }
  }
}

void step_waiting_lanes(const Machine& machine, const CardRow& cards, LaneRow& states) {
  const Shorts shorts;
  const auto first_playing = Set(shorts, machine.first_playing());
  const Machine::State* next = machine.next();
  LaneRow indices;
#pragma GCC unroll 8
  for (std::size_t lane = 0; lane < kLanes; lane += Lanes(shorts)) {
    Store(Add(Load(shorts, &states[lane]), load_cards(cards, lane)), shorts, &indices[lane]);
  }
  for (std::size_t lane = 0; lane < kLanes; lane += Lanes(shorts)) {
    const auto state = Load(shorts, &states[lane]);
    Store(IfThenElse(Lt(state, first_playing), state, look_up(shorts, next, &indices[lane])), shorts, &states[lane]);
  }
}

LaneSet lanes_between(const LaneRow& numbers, std::uint16_t least, std::uint16_t most) {
  // Moved so that `least` is the lowest signed number, which leaves one comparison.
  constexpr std::uint16_t kSignBit = 0x8000;
  const Shorts shorts;
  const hn::RebindToSigned<Shorts> signs;
  const auto move = Set(shorts, static_cast<std::uint16_t>(kSignBit - least));
  const auto past_most = BitCast(signs, Add(Set(shorts, most + 1), move));
  return lanes_where([&](std::size_t lane)
                         HWY_ATTR { return Lt(BitCast(signs, Add(Load(shorts, &numbers[lane]), move)), past_most); });
}

}  // namespace parlor::blackjack::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace parlor::blackjack {

HWY_EXPORT(read_openings);
HWY_EXPORT(take_rows);
HWY_EXPORT(step_waiting_lanes);
HWY_EXPORT(lanes_between);

void read_openings(const CardRow* rows, LaneStates& states) { HWY_DYNAMIC_DISPATCH(read_openings)(rows, states); }

void take_rows(const Machine::State* table, const CardRow* rows, int first, int last, LaneStates& states,
               LaneRow& entries) {
  HWY_DYNAMIC_DISPATCH(take_rows)(table, rows, first, last, states, entries);
}

void step_waiting_lanes(const Machine& machine, const CardRow& cards, LaneRow& states) {
  HWY_DYNAMIC_DISPATCH(step_waiting_lanes)(machine, cards, states);
}

LaneSet lanes_between(const LaneRow& numbers, std::uint16_t least, std::uint16_t most) {
  return HWY_DYNAMIC_DISPATCH(lanes_between)(numbers, least, most);
}

}  // namespace parlor::blackjack
#endif
