#pragma once

#include <string>
#include <vector>

#include "blackjack/exact/composition.hpp"
#include "blackjack/game/chart.hpp"

namespace parlor::blackjack {

// Those of situations(rules) whose cards the shoe holds.
std::vector<Situation> possible_situations(const Rules& rules, const Composition& shoe);

// "A", "7", "10"
std::vector<std::string> value_names(const Hand& hand);

struct CellCost {
  ChartRow row;
  int upcard;
  ChartCell given, best;
  double cost;  // for each round dealt: what the best chart loses if this one cell is changed
};

// The cells in which `chart` plays differently from `best` under these rules, dearest first.
std::vector<CellCost> cell_costs(const Rules& rules, const Composition& shoe, const Chart& chart, const Chart& best);

// A hand whose exact cards call for another play than its cell.
struct Exception {
  Hand hand;
  int upcard;
  Action charted, best;
  double gain;  // each time that the hand is played
};

// Those that best play meets on a full shoe, in falling order of what they are worth in the long run.
std::vector<Exception> exceptions(const Rules& rules, const Chart& chart);

struct ClosestChart {
  Chart chart;
  int departures = 0;  // situations that a full shoe can deal, in which the strategy does something else
};

// The chart that agrees with a strategy most often.
ClosestChart closest_chart(const Rules& rules, const Strategy& strategy);

}  // namespace parlor::blackjack
