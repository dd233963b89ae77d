#pragma once

#include <cstdint>
#include <optional>

#include "tables/drills/drill.hpp"

namespace parlor::cli {

// Asks the drill's questions until all is learnt, the person leaves, or `most` have been asked.
void play_drill(tables::DrillSitting& drill, std::optional<std::uint64_t> most = {});

// How much is learnt and, for a part of the chart, the chart coloured by accuracy.
void print_drill_progress(const tables::DrillView& view);

}  // namespace parlor::cli
