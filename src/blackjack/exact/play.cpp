#include "blackjack/exact/play.hpp"

#include "blackjack/exact/split.hpp"

namespace parlor::blackjack {
namespace {

constexpr StakeKind first_stake(bool free) { return free ? StakeKind::kFree : StakeKind::kOwn; }

}  // namespace

inline double Play::hitting_payback(int holding, bool free) const {
  const std::vector<double>& paybacks = longer_[free ? 1 : 0].paybacks;
  double sum = 0;
  matchup_.for_each_draw(holding, [&](int next, double chance) { sum += chance * paybacks[next]; });
  return sum;
}

Play::Play(const Matchup& matchup, Policy policy)
    : matchup_(matchup),
      policy_(std::move(policy)),
      narrower_after_split_(matchup.rules().double_cards == DoubleCards::kAny && !matchup.rules().double_after_split) {
  play_longer_hands(false);
  if (matchup.rules().free_bets) play_longer_hands(true);
}

Play::Play(const Matchup& matchup, const Chart& chart)
    : Play(matchup, [&matchup, &chart](const Question& question) {
        return chart.decide(matchup.rules(), situation_of(matchup, question));
      }) {}

Play::Play(const Matchup& matchup, const Strategy& strategy)
    : Play(matchup, [&matchup, &strategy](const Question& question) {
        return strategy.decide(question.holding, matchup.upcard(), question.allowed, question.free);
      }) {}

void Play::play_longer_hands(bool free) {
  LongerHands& longer = longer_[free ? 1 : 0];
  longer = {std::vector<double>(Holdings::kCount), std::vector<Action>(Holdings::kCount, Action::kStand)};
  const std::span<const int> holdings = matchup_.holdings_by_total();
  for (std::size_t place = holdings.size(); place-- > 0;) {
    const int holding = holdings[place];
    if (matchup_.taken(holding).cards <= 2) continue;
    const ActionSet choices = allowed(holding);
    Action& best = longer.actions[holding];
    double& most = longer.paybacks[holding];
    if (policy_) {
      if (!choices.empty()) best = policy_({holding, choices, {free}});
      most = payback(holding, free, best);
      continue;
    }
    most = matchup_.standing_payback(holding, first_stake(free));
    const auto weigh = [&](Action action, double paid_back) {
      if (paid_back <= most + kTie) return;
      best = action;
      most = paid_back;
    };
    if (choices.has(Action::kHit)) weigh(Action::kHit, hitting_payback(holding, free));
    if (choices.has(Action::kDouble)) weigh(Action::kDouble, payback(holding, free, Action::kDouble));
  }
}

ActionSet Play::allowed_after_split(int split_value, int drawn_value, int hands) const {
  const Hand hand = Hand().with(card_worth(split_value)).with(card_worth(drawn_value));
  return allowed_actions(matchup_.rules(), hand, upcard(), {hands});
}

int Play::most_hands(int split_value) const {
  return allowed_after_split(split_value, split_value, 2).has(Action::kSplit) ? matchup_.rules().split_hands : 2;
}

Action Play::decide(const Question& question) const {
  if (question.allowed.empty()) return Action::kStand;
  if (policy_) return policy_(question);
  std::optional<Action> best;
  double best_value = 0;
  for (const Action action : kActions) {
    if (!question.allowed.has(action)) continue;
    const double worth = value(question, action);
    if (best && worth <= best_value + kTie) continue;
    best = action;
    best_value = worth;
  }
  return *best;
}

// Of standing, hitting or doubling.
double Play::payback(int holding, bool free, Action action) const {
  if (action == Action::kStand) return matchup_.standing_payback(holding, first_stake(free));
  if (action == Action::kHit) return hitting_payback(holding, free);
  if (holding >= kShortHoldings) return doubling_payback(holding, free);
  std::optional<double>& known = doubles_[free ? 1 : 0][holding];
  if (!known) known = doubling_payback(holding, free);
  return *known;
}

double Play::doubling_payback(int holding, bool free) const {
  double sum = 0;
  const FreeStakes stakes = {free, doubles_free(matchup_.rules(), matchup_.hand(holding))};
  matchup_.for_each_draw(holding, [&](int next, double chance) {
    const Question rescue = after_doubling(next, stakes);
    sum += chance * doubled_payback(rescue, decide(rescue));
  });
  return sum - matchup_.cost(holding, added_stake(matchup_.rules(), stakes.doubling));
}

// Of both stakes. A rescue gives back the second.
[[gnu::always_inline]] inline double Play::doubled_payback(const Question& question, Action action) const {
  const StakeKind second = added_stake(matchup_.rules(), question.free.doubling);
  if (action == Action::kSurrender) return matchup_.cost(question.holding, second);
  return matchup_.standing_payback(question.holding, first_stake(question.free.bet), true) +
         matchup_.standing_payback(question.holding, second, true);
}

double Play::resplitting_value(int holding, bool free) const {
  const int card = matchup_.hand(holding).value_at(0);
  std::optional<double>& known = splits_[free ? 1 : 0][card - 1];
  if (!known) known = split_value(*this, {.card = card, .most_hands = most_hands(card), .free = free});
  return *known;
}

double Play::value(const Question& question, Action action) const {
  const auto& [holding, choices, free] = question;
  const double first_cost = free.bet ? 0 : 1;
  if (choices == kRescueOffer) {
    return doubled_payback(question, action) - first_cost -
           matchup_.cost(holding, added_stake(matchup_.rules(), free.doubling));
  }
  switch (action) {
    case Action::kSplit:
      return resplitting_value(holding, free.bet);
    case Action::kSurrender:
      return matchup_.rules().surrender == Surrender::kLate ? -0.5 - 0.5 * matchup_.natural(matchup_.taken(holding))
                                                            : -0.5;
    case Action::kDecline:
      return value_as_played(holding, allowed(holding));
    default:
      return payback(holding, free.bet, action) - first_cost;
  }
}

double Play::natural_value(int holding) const {
  const Rules& rules = matchup_.rules();
  const double tied = rules.player_21 == Player21::kWins ? 0 : matchup_.natural(matchup_.taken(holding));
  return rules.blackjack_pays.value() * (1 - tied);
}

// A policy, unlike best play, may split a pair once and not again.
double Play::value_as_played(int holding, ActionSet choices) const {
  const Action action = decide(holding, choices);
  if (action != Action::kSplit || !policy_) return value(holding, action);
  const int card = matchup_.hand(holding).value_at(0);
  const auto resplits = [&](bool free) {
    return decide({holding, allowed_after_split(card, card, 2), {free}}) == Action::kSplit;
  };
  if (resplits(false) && resplits(splits_free(matchup_.rules(), card))) return value(holding, action);
  return split_value(*this, {.card = card, .most_hands = most_hands(card), .always_resplits = false});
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
