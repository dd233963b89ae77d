#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "blackjack/game/strategy.hpp"

namespace parlor::blackjack {

struct ChartRow {
  enum class Kind : std::uint8_t { kHard, kSoft, kPair };

  Kind kind;
  int number;  // the total, or the value of one card of the pair

  static ChartRow of_total(const Hand& hand) { return {hand.soft() ? Kind::kSoft : Kind::kHard, hand.total()}; }

  // The row that a hand is looked up in: a pair that cannot be split uses its total's.
  static ChartRow of(const Rules& rules, const Situation& situation);

  // For a pair's row, the row of the same cards' total. Any other row is its own.
  ChartRow as_total() const;

  friend bool operator==(ChartRow, ChartRow) = default;
};

// In the canonical order: hard 4 to 20, soft 12 to 20, pair 2 to 10, pair A.
const std::vector<ChartRow>& chart_rows();

// What to do, and what to do instead where that is not allowed. A plain hit, stand or split has itself as both.
// A split with another action behind it is made only where doubling after a split is allowed.
struct ChartCell {
  Action first = Action::kHit;
  Action otherwise = first;

  friend bool operator==(ChartCell, ChartCell) = default;
};

// What a double or a surrender falls back to in this row if the chart does not say.
Action usual_fallback(ChartRow row, Action first);

// A strategy that looks only at a hand's total and at whether it is a pair. A new chart hits everything.
class Chart {
 public:
  ChartCell& at(ChartRow row, int upcard) { return cells_[static_cast<int>(row.kind)][row.number][upcard - 1]; }
  ChartCell at(ChartRow row, int upcard) const { return cells_[static_cast<int>(row.kind)][row.number][upcard - 1]; }

  // Always an allowed action, and never insurance.
  Action decide(const Rules& rules, const Situation& situation) const;
  Strategy strategy(const Rules& rules) const;

  friend bool operator==(const Chart&, const Chart&) = default;

 private:
  std::array<std::array<std::array<ChartCell, kValues>, kTwentyOne>, 3> cells_;
};

// Against one upcard: stand on these totals or more, and otherwise draw.
struct Thresholds {
  int hard, soft;

  friend bool operator==(Thresholds, Thresholds) = default;
};

// `by_upcard[0]` is for the ace.
Chart threshold_chart(const std::array<Thresholds, kValues>& by_upcard);

std::string to_string(ChartRow row);    // "hard 16", "pair A"
std::string to_string(ChartCell cell);  // "H", "Dh"
std::string to_csv(const Chart& chart);

}  // namespace parlor::blackjack
