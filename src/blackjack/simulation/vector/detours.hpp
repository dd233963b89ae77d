#pragma once

#include "blackjack/simulation/vector/lone_window.hpp"

namespace parlor::blackjack {

// Finishes the commonest of the rounds that a window's vectors have just left: a split into two hands, and a hand that
// doubles or meets an index play on three or four cards. It gives the lanes that are still unplayed.
LaneSet play_detours(const LoneWindow::Unplayed& unplayed, LoneWindow& window, const SeatMachine& seat,
                     const DealerMachine& dealer);

}  // namespace parlor::blackjack
