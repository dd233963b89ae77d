#include "blackjack/exact/cell_scores.hpp"

namespace parlor::blackjack {
namespace {

// For each candidate, the chart that says it everywhere.
const std::vector<Chart>& uniform_charts() {
  static const std::vector<Chart> kCharts = [] {
    std::vector<Chart> charts;
    for (const ChartCell cell : CellScores::kCandidates) {
      Chart& chart = charts.emplace_back();
      for (const ChartRow row : chart_rows()) {
        for (const int upcard : kUpcards) chart.at(row, upcard) = cell;
      }
    }
    return charts;
  }();
  return kCharts;
}

}  // namespace

void CellScores::add(const Situation& situation, double weight, const Scores& by_action) {
  const ChartRow row = ChartRow::of(rules_, situation);
  Row& sums = rows_[static_cast<int>(row.kind)][row.number];
  sums.weight += weight;
  const std::vector<Chart>& charts = uniform_charts();
  for (std::size_t candidate = 0; candidate < charts.size(); ++candidate) {
    sums.scores[candidate] += weight * by_action[static_cast<int>(charts[candidate].decide(rules_, situation))];
  }
}

void CellScores::choose(Chart& chart) const {
  for (const ChartRow row : chart_rows()) {
    const auto& scores = at(row).scores;
    chart.at(row, upcard_) = at(row).weight > 0 ? kCandidates[std::ranges::max_element(scores) - scores.begin()]
                                                : chart.at(row.as_total(), upcard_);
  }
}

std::vector<ChartCell> CellScores::runners_up(ChartRow row, double margin) const {
  const auto& scores = at(row).scores;
  const double best = std::ranges::max(scores);
  std::vector<ChartCell> close;
  for (auto score = scores.begin(); score != scores.end(); ++score) {
    const bool plays_like_earlier = std::find(scores.begin(), score, *score) != score;
    const double shortfall = best - *score;
    if (!plays_like_earlier && shortfall > 0 && shortfall < margin * at(row).weight) {
      close.push_back(kCandidates[score - scores.begin()]);
    }
  }
  return close;
}

}  // namespace parlor::blackjack
