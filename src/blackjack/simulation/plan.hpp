#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "blackjack/game/chart.hpp"
#include "blackjack/game/counting.hpp"
#include "blackjack/game/index_plays.hpp"
#include "blackjack/game/live_player.hpp"

namespace parlor::blackjack {

// How every player of a run counts, bets and departs from its chart. A live player does its own counting.
struct Counter {
  Counting counting;
  Ramp ramp;
  std::optional<int> sit_out_below;  // the round is still dealt and played, for no money
  IndexPlays indices;

  int units(int count) const { return sit_out_below && count < *sit_out_below ? 0 : ramp.units(count); }
};

// Has a strategy or is live. Index plays also need the strategy's chart.
struct Entrant {
  std::shared_ptr<const Strategy> strategy;
  std::optional<Chart> chart;
  std::shared_ptr<LivePlayer> live;
};

// All that decides a simulation's result.
struct Plan {
  Rules rules;
  std::vector<Entrant> entrants;
  std::uint64_t rounds = 0;  // for each entrant
  std::uint64_t seed = 0;
  bool together = false;  // at one table, instead of each at its own copy of it
  std::optional<Counter> counter;

  // For a situation that the counter's index plays touch.
  Action decide_by_count(const Entrant& entrant, const Situation& situation, int count) const {
    if (situation.allowed == kInsuranceOffer) return counter->indices.insure(count);
    return counter->indices.decide(rules, *entrant.chart, situation, count);
  }

  // A bet of one unit is this many chips, which makes every payout a whole number.
  int chips_in_unit() const { return 2 * rules.blackjack_pays.stake; }
};

}  // namespace parlor::blackjack
