#include "blackjack/exact/dealer.hpp"

#include <numeric>

#include "blackjack/exact/dealer_lanes.hpp"

namespace parlor::blackjack {
namespace {

// What an infinite shoe's dealer does is the same whatever the player holds.
void stakes_lost_to(const DealerOdds& odds, std::span<const Taken> hands, std::span<double> results) {
  std::array<double, kStandings> lost{};
  for (int standing = 0; standing < kStandings; ++standing) {
    for (int end = 0; end < kDealerTotals; ++end) {
      lost[standing] += odds.totals[end] * stakes_lost(standing, kLowestDealerTotal + end);
    }
  }
  std::ranges::transform(hands, results.begin(), [&](const Taken& hand) { return lost[standing_of(hand.total)]; });
}

}  // namespace

DealerOdds dealer_odds(const Rules& rules, const Composition& shoe, int upcard) {
  const DealerTree& tree = DealerTree::of(rules.soft17, upcard);
  DealerOdds odds = {.natural = chance_of_natural(shoe, {}, upcard)};
  std::vector<double> above;  // the chance of one order of each node's cards
  for (std::uint8_t drawn = 0; drawn < tree.levels.size() && cards_left(shoe, {.cards = drawn}) > 0; ++drawn) {
    std::vector<double> here;
    for (const DealerTree::Node& node : tree.levels[drawn]) {
      double chance = 1;
      if (drawn > 0) {
        const Taken parent = {tree.levels[drawn - 1][node.parent].copies, static_cast<std::uint8_t>(drawn - 1)};
        chance = above[node.parent] * chance_of(shoe, parent, node.value);
      }
      here.push_back(chance);
      for (int end = 0; end < kDealerTotals; ++end) {
        const int finisher = tree.finishers[node.finishers][end];
        if (finisher != 0) odds.totals[end] += node.orders * chance * chance_of(shoe, {node.copies, drawn}, finisher);
      }
    }
    above = std::move(here);
  }
  odds.bust = std::max(1 - std::accumulate(odds.totals.begin(), odds.totals.end(), odds.natural), 0.0);
  return odds;
}

std::vector<double> standing_paybacks(const Rules& rules, const Composition& shoe, int upcard,
                                      std::span<const Taken> hands) {
  std::vector<double> results(hands.size());
  if (shoe.infinite()) {
    stakes_lost_to(dealer_odds(rules, shoe, upcard), hands, results);
  } else {
    mean_stakes_lost(DealerTree::of(rules.soft17, upcard), shoe, hands, results);
  }
  // After a peek, no hand draws to 21 against a natural.
  const bool natural_ties = rules.dealer_natural == DealerNatural::kTies && !rules.peek;
  for (std::size_t index = 0; index < hands.size(); ++index) {
    const int lost_to_natural = natural_ties && hands[index].total == kTwentyOne ? 1 : 2;
    results[index] = 2 - results[index] - lost_to_natural * chance_of_natural(shoe, hands[index], upcard);
  }
  return results;
}

}  // namespace parlor::blackjack
