#pragma once

#include <span>

#include "tables/drills/item.hpp"

namespace parlor::tables {

enum class ChartPart : std::uint8_t { kAll, kHard, kSoft, kPairs, kSurrender };

// One for each answer of each cell that basic strategy meets: hard 16 against a 10 is a surrender with two cards, and
// something else with more.
std::vector<DrillItem> chart_items(const blackjack::Rules& rules, ChartPart part);

// A mistake from real play, to be put right once.
DrillItem retry_item(const Lesson& lesson, std::string name);

}  // namespace parlor::tables
