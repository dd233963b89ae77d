#include "blackjack/exact/dealer.hpp"

#include <numeric>
#include <utility>

#include "blackjack/exact/dealer_lanes.hpp"

namespace parlor::blackjack {
namespace {

// What an infinite shoe's dealer does is the same whatever the player holds.
std::array<double, kStandings> paybacks_by_standing(const DealerOdds& odds, bool free) {
  std::array<double, kStandings> paybacks{};
  for (int standing = 0; standing < kStandings; ++standing) {
    paybacks[standing] = stakes_won(free) * (1 - odds.natural) - odds.pushing_22;
    for (int end = 0; end < kDealerTotals; ++end) {
      paybacks[standing] -= odds.totals[end] * stakes_lost(standing, kLowestDealerTotal + end, free);
    }
  }
  return paybacks;
}

ByStart weights_in_infinite_shoe(const FurtherCards::Weights& weights, double chance) {
  ByStart sum;
  double power = 1;
  for (const ByStart& each : weights) sum.add(std::exchange(power, power * chance), each);
  return sum;
}

}  // namespace

DealerOdds dealer_odds(const Rules& rules, const Composition& shoe, int upcard) {
  const DealerTree& tree = DealerTree::of(rules, upcard);
  DealerOdds odds = {.natural = chance_of_natural(shoe, {}, upcard)};
  std::vector<double> above;  // the chance of one order of each node's cards
  for (std::uint8_t drawn = 0; drawn < tree.levels.size() && cards_left(shoe, {.cards = drawn}) > 0; ++drawn) {
    std::vector<double> here;
    for (const DealerTree::Node& node : tree.levels[drawn].nodes) {
      double chance = 1;
      if (drawn > 0) {
        const Taken parent = {tree.levels[drawn - 1].nodes[node.parent].copies, static_cast<std::uint8_t>(drawn - 1)};
        chance = above[node.parent] * chance_of(shoe, parent, tree.draws[node.draw].value);
      }
      here.push_back(chance);
      for (int end = 0; end < kDealerEnds; ++end) {
        const int finisher = tree.finishers[node.finishers][end];
        double& sum = end < kDealerTotals ? odds.totals[end] : odds.pushing_22;
        if (finisher != 0) sum += node.orders * chance * chance_of(shoe, {node.copies, drawn}, finisher);
      }
    }
    above = std::move(here);
  }
  odds.bust = std::max(1 - std::accumulate(odds.totals.begin(), odds.totals.end(), odds.natural), 0.0);
  return odds;
}

std::vector<double> compared_paybacks(const Rules& rules, const Composition& shoe, int upcard, bool free,
                                      std::span<const int> holdings, const FurtherCards& further) {
  std::vector<double> results(holdings.size());
  if (holdings.empty()) return results;
  if (!shoe.infinite()) {
    walk_in_lanes(DealerTree::of(rules, upcard, free), shoe, holdings, further, results);
    return results;
  }
  const std::array<double, kStandings> paybacks = paybacks_by_standing(dealer_odds(rules, shoe, upcard), free);
  const ByStart weights =
      weights_in_infinite_shoe(further.weights, further.value == 0 ? 0 : shoe.chance(further.value));
  for (std::size_t index = 0; index < holdings.size(); ++index) {
    results[index] = paybacks[standing_of(Holdings::all().hand(holdings[index]).total())];
    if (further.value != 0) results[index] *= further.money[index].weighed_by(weights);
  }
  return results;
}

}  // namespace parlor::blackjack
