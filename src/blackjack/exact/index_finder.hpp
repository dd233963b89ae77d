#pragma once

#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "blackjack/exact/shoe_sample.hpp"
#include "blackjack/game/index_plays.hpp"

namespace parlor::blackjack {

class Play;
struct Visit;

// Insurance is among these too, as a play with no hand.
struct RankedPlay {
  IndexPlay play;
  double worth;  // its gain over the chart for each round dealt, in units of the smallest bet
};

// Finds the index plays against one upcard. On each shoe that it is given it values every decision exactly, and files
// what each action would gain under the count that the player would have at that moment.
class IndexFinder {
 public:
  IndexFinder(const Rules& rules, const Chart& chart, Counting counting, int upcard)
      : rules_(rules), chart_(chart), counting_(std::move(counting)), upcard_(upcard) {}

  // With `units` bet on the round.
  void add(const SampledShoe& sample, int units);

  // Each at the index that gains most. Worths are sums, still to be divided by the weight of all the shoes.
  std::vector<RankedPlay> plays() const;

 private:
  struct AtCount {
    double frequency = 0, gain = 0;
  };
  // What one action gains over the next thing that the chart would do.
  struct Ledger {
    std::map<int, AtCount> by_count;
    double charted_gain = 0;  // over the hands where the chart takes it anyway
  };
  struct Moment {
    int count;
    double frequency;
    int units;
  };

  void add_visit(const Play& play, const Visit& visit, const Moment& moment);
  void enter(ChartRow row, Action action, const Moment& moment, double gain, bool charted);
  static std::optional<RankedPlay> best_index(IndexPlay play, const Ledger& ledger, int sign);

  Rules rules_;
  Chart chart_;
  Counting counting_;
  int upcard_;
  std::map<std::tuple<ChartRow::Kind, int, Action>, Ledger> ledgers_;
};

}  // namespace parlor::blackjack
