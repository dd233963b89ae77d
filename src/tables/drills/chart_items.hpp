#pragma once

#include "tables/drills/item.hpp"
#include "tables/drills/topic.hpp"

namespace parlor::tables {

// One for each answer of each cell that basic strategy meets: hard 16 against a 10 is a surrender with two cards, and
// something else with more. `part` is the whole chart, or one of its four parts.
std::vector<DrillItem> chart_items(const blackjack::Rules& rules, Topic part);

// A mistake from real play, to be put right once. Its question names its own rules, unless they are the drill's.
DrillItem retry_item(const Lesson& lesson, std::string name, const blackjack::Rules& drill_rules);

}  // namespace parlor::tables
