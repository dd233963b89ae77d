#include "blackjack/exact/matchup.hpp"

#include "blackjack/exact/dealer.hpp"

namespace parlor::blackjack {

Matchup::Matchup(const Rules& rules, const Composition& shoe, int upcard, int root)
    : rules_(rules), shoe_(shoe.without(upcard)), upcard_(upcard), chance_of_upcard_(shoe.chance(upcard)) {
  list_holdings(root);
  for (const bool free : {false, true}) {
    if (free && !rules.free_bets) break;
    const std::vector<double> paybacks = compared_paybacks(rules, shoe_, upcard, free, by_total_);
    std::vector<double>& by_holding = compared_[free ? 1 : 0];
    by_holding.resize(all_.size());
    for (std::size_t place = 0; place < paybacks.size(); ++place) by_holding[by_total_[place]] = paybacks[place];
  }
}

double Matchup::with_special_payback(double compared, int holding, StakeKind stake, bool doubled) const {
  return special_payback(rules_, hand(holding), stake, doubled, chances(holding)) +
         (wins_outright(rules_, hand(holding)) ? 0 : compared);
}

void Matchup::list_holdings(int root) {
  Taken most = {.cards = static_cast<std::uint8_t>(rules_.charlie == kNoCharlie ? kTwentyOne : rules_.charlie),
                .total = kTwentyOne};
  for (int value = kAce; value <= kTen; ++value) {
    most.copies[value - 1] = shoe_.infinite() ? kTwentyOne : std::min(shoe_.count(value), kTwentyOne);
  }
  const Taken least = {taken_[root].copies};
  std::array<bool, Holdings::kCount> possible{};
  const Taken* const taken = taken_.data();
  // Each is written down, and kept only if it is possible, which takes no branch.
  holdings_.resize(Holdings::kCount + 1);
  int* next = holdings_.data();
  for (int holding = root; holding < Holdings::kCount; ++holding) {
    *next = holding;
    possible[holding] = taken[holding].fits_in(most) && (root == 0 || least.fits_in(taken[holding]));
    next += static_cast<int>(possible[holding]);
  }
  by_total_.resize(next - holdings_.data() + 1);
  holdings_.resize(by_total_.size() - 1);
  next = by_total_.data();
  for (const int holding : ByTotal::order().holdings) {
    *next = holding;
    next += static_cast<int>(possible[holding]);
  }
  by_total_.pop_back();
}

}  // namespace parlor::blackjack
