#pragma once

#include <span>

#include "blackjack/simulation/machine.hpp"
#include "blackjack/simulation/shoe_batch.hpp"

namespace parlor::blackjack {

// A round has at least four cards, so at most one ends in any four rows of a lane. One entry of a log covers four rows:
// four times the state that ended a round (over kValues), plus which of the rows that was. Higher entries mean none.
inline constexpr int kRowsInLogEntry = Machine::kOpeningCards;

// Sets each lane's state to that after its first four cards.
void open_rounds(const Machine& machine, const LaneRow* rows, LaneRow& states);

// With `states` as they are after `row`, logs the rounds that end and takes the next row, until the states are those
// after `last_row` or one of them is handed over. Gives the row that it has come to.
int run_lanes(const Machine& machine, const LaneRow* rows, int row, int last_row, LaneRow& states, LaneRow* log);

// A bit for each lane whose state is from `least` to `most`.
std::uint64_t lanes_between(const LaneRow& states, Machine::State least, Machine::State most);

}  // namespace parlor::blackjack
