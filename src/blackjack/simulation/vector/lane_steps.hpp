#pragma once

#include "blackjack/simulation/vector/round_log.hpp"

namespace parlor::blackjack {

// Where each lane is in a machine, after some row.
struct LaneStates {
  LaneRow now;
  LaneRow ahead;  // plus the card of the next row, which is the index of the next state
};

// Makes `ahead` an index into Machine::after_opening.
void read_openings(const CardRow* rows, LaneStates& states);

// Takes each lane through `table` for the rows from `first` to `last`, and logs them in the entries that cover them.
void take_rows(const Machine::State* table, const CardRow* rows, int first, int last, LaneStates& states,
               LaneRow& entries);

// Gives a card to each lane whose round waits for one, and leaves the others as they are.
void step_waiting_lanes(const Machine& machine, const CardRow& cards, LaneRow& states);

// The lanes that hold a number from `least` up to `most`, going round through zero if `most` is the smaller.
LaneSet lanes_between(const LaneRow& numbers, std::uint16_t least, std::uint16_t most);

}  // namespace parlor::blackjack
