#pragma once

#include "support/json.hpp"
#include "tables/blackjack/sitting_view.hpp"

namespace parlor::tables {

// docs/tables.md lists the fields. Amounts are in dollars, or in the classroom in points.
Json view_json(const BlackjackView& view);

Json round_json(const RoundView& round);
// [{"event": …, "round": …}, …], to step through.
Json frames_json(const std::vector<Frame>& frames);

Json hand_json(const HandView& hand);
Json choices_json(const std::vector<Choice>& choices);
Json verdict_json(const Verdict& verdict);

}  // namespace parlor::tables
