#pragma once

#include "blackjack/game/counting.hpp"
#include "blackjack/game/index_plays.hpp"
#include "tables/drills/item.hpp"

namespace parlor::tables {

// Cards to count, and more of them with each right answer.
DrillItem running_count_item(const blackjack::CountSystem& system);

// A running count and the decks left, to be divided.
DrillItem true_count_item(blackjack::Counting counting, int decks);

// One for insurance and for each index that matters under these rules, asked at counts on either side of it.
std::vector<DrillItem> index_items(const blackjack::Rules& rules, const blackjack::IndexPlays& indices);

}  // namespace parlor::tables
