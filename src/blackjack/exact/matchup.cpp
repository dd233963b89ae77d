#include "blackjack/exact/matchup.hpp"

#include "blackjack/exact/dealer.hpp"

namespace parlor::blackjack {

Matchup::Matchup(const Rules& rules, const Composition& shoe, int upcard, int root)
    : rules_(rules),
      shoe_(shoe.without(upcard)),
      upcard_(upcard),
      chance_of_upcard_(shoe.chance(upcard)),
      standing_(all_.size()) {
  std::vector<std::uint8_t> possible(all_.size());
  possible[root] = 1;
  std::vector<Taken> hands;
  hands.reserve(all_.size());
  holdings_.reserve(all_.size());
  for (int holding = root; holding < all_.size(); ++holding) {
    if (possible[holding] == 0) continue;
    holdings_.push_back(holding);
    hands.push_back(taken_[holding]);
    for_each_draw(shoe_, holding, [&](int next, double /*chance*/) { possible[next] = 1; });
  }
  const std::vector<double> paybacks = standing_paybacks(rules, shoe_, upcard, hands);
  for (std::size_t index = 0; index < hands.size(); ++index) standing_[holdings_[index]] = paybacks[index];
}

}  // namespace parlor::blackjack
