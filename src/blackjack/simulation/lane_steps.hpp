#pragma once

#include <span>

#include "blackjack/simulation/machine.hpp"
#include "blackjack/simulation/shoe_batch.hpp"

namespace parlor::blackjack {

// A round has at least four cards, so at most one ends in any four rows of a lane. One entry of a log covers four rows:
// four times the number of the state that ended a round, plus which of the rows that was. Higher entries mean none.
inline constexpr int kRowsInLogEntry = Machine::kOpeningCards;

// Sets each lane's state to that after its first four cards.
void open_rounds(const Machine& machine, const LaneRow* rows, LaneRow& states);

// With `states` as they are after `row`, logs the rounds that end and takes the next row, until the states are those
// after `last_row` or one of them is stopped. Gives the row that it has come to.
int run_lanes(const Machine& machine, const LaneRow* rows, int row, int last_row, LaneRow& states, LaneRow* log);

// Gives a card to each lane whose round waits for one, and leaves the others as they are.
void step_waiting_lanes(const Machine& machine, const LaneRow& cards, LaneRow& states);

// The lanes whose state is from `least` to `most`.
LaneSet lanes_between(const LaneRow& states, Machine::State least, Machine::State most);

// Fills each of `counts` after the first with the one before it plus the tags of a row. They wrap as 16-bit integers
// do.
void add_up_tags(const CountSystem& system, const LaneRow* rows, std::span<LaneRow> counts);

}  // namespace parlor::blackjack
