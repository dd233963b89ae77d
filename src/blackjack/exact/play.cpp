#include "blackjack/exact/play.hpp"

#include "blackjack/exact/split.hpp"

namespace parlor::blackjack {

Play::Play(const Matchup& matchup, Policy policy)
    : matchup_(matchup), policy_(std::move(policy)), payback_(Holdings::all().size()), hits_(payback_.size()) {
  const std::span<const int> holdings = matchup.holdings();
  for (auto each = holdings.rbegin(); each != holdings.rend() && matchup.taken(*each).cards > 2; ++each) {
    const int holding = *each;
    const double standing = payback_[holding] = matchup.standing_payback(holding);
    if (matchup.taken(holding).total == kTwentyOne) continue;
    if (policy_ && policy_(holding, {Action::kStand, Action::kHit}) == Action::kStand) continue;
    const double hitting = hitting_payback(holding);
    hits_[holding] = policy_ || hitting > standing + kTie;
    if (hits(holding)) payback_[holding] = hitting;
  }
}

Play::Play(const Matchup& matchup, const Chart& chart)
    : Play(matchup, [&matchup, &chart](int holding, ActionSet allowed) {
        return chart.decide(matchup.rules(), {matchup.hand(holding), matchup.upcard(), allowed});
      }) {}

ActionSet Play::allowed_after_split(int split_value, int drawn_value, int hands) const {
  const Hand hand = Hand().with(card_worth(split_value)).with(card_worth(drawn_value));
  return allowed_actions(matchup_.rules(), hand, upcard(), {hands});
}

int Play::most_hands(int split_value) const {
  return allowed_after_split(split_value, split_value, 2).has(Action::kSplit) ? matchup_.rules().split_hands : 2;
}

Action Play::decide(int holding, ActionSet allowed) const {
  if (allowed.empty()) return Action::kStand;
  if (policy_) return policy_(holding, allowed);
  std::optional<Action> best;
  double best_value = 0;
  for (const Action action : kActions) {
    if (!allowed.has(action)) continue;
    const double worth = value(holding, action);
    if (best && worth <= best_value + kTie) continue;
    best = action;
    best_value = worth;
  }
  return *best;
}

double Play::hitting_payback(int holding) const {
  double sum = 0;
  matchup_.for_each_draw(matchup_.shoe(), holding, [&](int next, double chance) { sum += chance * payback_[next]; });
  return sum;
}

double Play::doubling_payback(int holding) const {
  double sum = 0;
  matchup_.for_each_draw(matchup_.shoe(), holding,
                         [&](int next, double chance) { sum += chance * matchup_.standing_payback(next); });
  return sum;
}

double Play::resplitting_value(int holding) const {
  const int card = matchup_.hand(holding).value_at(0);
  std::optional<double>& known = splits_[card - 1];
  if (!known) {
    const int hands = most_hands(card);
    known = split_value(*this, card, hands, decide(holding, allowed_after_split(card, card, hands)));
  }
  return *known;
}

double Play::value(int holding, Action action) const {
  const Taken& taken = matchup_.taken(holding);
  switch (action) {
    case Action::kStand:
      return matchup_.standing_payback(holding) - 1;
    case Action::kHit:
      return hitting_payback(holding) - 1;
    case Action::kDouble:
      // The second bet is never made in a round that the peek ends.
      return 2 * (doubling_payback(holding) - 1) + matchup_.cut_short(taken);
    case Action::kSplit:
      return resplitting_value(holding);
    case Action::kSurrender:
      return matchup_.rules().surrender == Surrender::kEarly ? -0.5 : -0.5 - 0.5 * matchup_.natural(taken);
    default:
      return value_as_played(holding, allowed(holding));
  }
}

double Play::natural_value(int holding) const {
  return matchup_.rules().blackjack_pays.value() * (1 - matchup_.natural(matchup_.taken(holding)));
}

// A policy, unlike best play, may split a pair once and not again.
double Play::value_as_played(int holding, ActionSet allowed) const {
  const Action action = decide(holding, allowed);
  if (action == Action::kSplit && policy_) {
    const int card = matchup_.hand(holding).value_at(0);
    const Action again = decide(holding, allowed_after_split(card, card, 2));
    if (again != Action::kSplit) return split_value(*this, card, 2, again);
  }
  return value(holding, action);
}

double Play::round_value() const {
  const bool surrender_first = offers_surrender_first(matchup_.rules(), upcard());
  double sum = 0;
  matchup_.for_each_deal([&](int holding, double chance) {
    sum += chance * (matchup_.hand(holding).is_two_card_21()
                         ? natural_value(holding)
                         : value_as_played(holding, surrender_first ? kEarlySurrenderOffer : allowed(holding)));
  });
  return sum;
}

}  // namespace parlor::blackjack
