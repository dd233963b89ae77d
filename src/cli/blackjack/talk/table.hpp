#pragma once

#include "tables/sittings/blackjack.hpp"

namespace parlor::cli {

// Plays the sitting in the terminal until it is over or the person leaves. False if it was the input that ended.
bool play_at_table(tables::BlackjackSitting& sitting, bool pauses);

}  // namespace parlor::cli
