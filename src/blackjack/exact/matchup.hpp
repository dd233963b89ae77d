#pragma once

#include <span>
#include <vector>

#include "blackjack/exact/stakes.hpp"
#include "blackjack/exact/taken.hpp"

namespace parlor::blackjack {

// One upcard on one shoe: which holdings can face it, and what each is paid if it stands. Nothing here depends on how
// the player plays.
class Matchup {
 public:
  // The upcard is still in `shoe`. Only holdings that contain `root` are worked out.
  Matchup(const Rules& rules, const Composition& shoe, int upcard, int root = 0);

  const Rules& rules() const { return rules_; }
  int upcard() const { return upcard_; }
  double chance_of_upcard() const { return chance_of_upcard_; }
  // Without the upcard.
  const Composition& shoe() const { return shoe_; }

  // Those that can be dealt, in rising order, so that drawing a card always leads to a later one.
  std::span<const int> holdings() const { return holdings_; }
  // The same, in the order of ByTotal.
  std::span<const int> holdings_by_total() const { return by_total_; }
  const Hand& hand(int holding) const { return all_.hand(holding); }
  const Taken& taken(int holding) const { return taken_[holding]; }

  // Whether it is 21 or a Charlie.
  bool stands_by_itself(int holding) const { return blackjack::stands_by_itself(rules_, hand(holding)); }

  // What comes back on average for a stake of one on a hand that stands.
  double standing_payback(int holding, StakeKind stake = StakeKind::kOwn, bool doubled = false) const {
    const double compared = compared_[stake == StakeKind::kFree ? 1 : 0][holding];
    return is_paid_specially(rules_, hand(holding)) ? with_special_payback(compared, holding, stake, doubled)
                                                    : compared;
  }
  double cost(int holding, StakeKind stake) const { return cost_of(stake, chances(holding)); }
  double natural(const Taken& taken) const { return chance_of_natural(shoe_, taken, upcard_); }
  // The chance that the peek ends the round.
  double cut_short(const Taken& taken) const { return rules_.peek ? natural(taken) : 0; }

  // Calls `visit(value, chance)` for each card in `shoe` that does not bust the holding.
  template <class Visit>
  void for_each_value(const Composition& shoe, int holding, const Visit& visit) const {
    const Taken& cards = taken_[holding];
    const double each = 1.0 / cards_left(shoe, cards);
    const int highest = std::min(kTen, kTwentyOne - hand(holding).hard_total());
    for (int value = kAce; value <= highest; ++value) {
      const int copies = copies_left(shoe, cards, value);
      if (copies > 0) visit(value, copies * each);
    }
  }
  // The same in this shoe, with `visit(next holding, chance)`.
  template <class Visit>
  void for_each_draw(int holding, const Visit& visit) const {
    for_each_value(shoe_, holding, [&](int value, double chance) { visit(all_.after(holding, value), chance); });
  }

  // Calls `visit(holding, chance)` for each pair of first cards, in either order.
  template <class Visit>
  void for_each_deal(const Visit& visit) const {
    for (const int holding : holdings_) {
      const Hand& cards = hand(holding);
      if (cards.size() > 2) return;
      if (cards.size() < 2) continue;
      const int first = cards.value_at(0);
      const double second = chance_of(shoe_, taken_[all_.after(0, first)], cards.value_at(1));
      visit(holding, shoe_.chance(first) * second * (cards.is_pair() ? 1 : 2));
    }
  }

 private:
  void list_holdings(int root);
  double with_special_payback(double compared, int holding, StakeKind stake, bool doubled) const;
  Chances chances(int holding) const { return {1, natural(taken_[holding])}; }

  const Holdings& all_ = Holdings::all();
  std::span<const Taken> taken_ = taken_by_holdings();
  Rules rules_;
  Composition shoe_;
  int upcard_;
  double chance_of_upcard_;
  std::vector<int> holdings_, by_total_;
  std::array<std::vector<double>, 2> compared_;  // paybacks, of an own stake and of a free one
};

}  // namespace parlor::blackjack
