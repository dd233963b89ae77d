#pragma once

#include <array>
#include <functional>
#include <optional>
#include <vector>

#include "blackjack/exact/matchup.hpp"
#include "blackjack/game/chart.hpp"

namespace parlor::blackjack {

// Values closer than this are a tie, which goes to the earlier action.
inline constexpr double kTie = 1e-13;

// A Situation against a matchup's upcard.
struct Question {
  int holding;
  ActionSet allowed;
  FreeStakes free = {};
};

// One way of playing every hand of a matchup, and the exact value of each action given that play goes on that way.
// Values are in units of the first bet and include the rounds that the dealer's natural ends. For one thread at a time.
class Play {
 public:
  using Policy = std::function<Action(const Question&)>;

  // With no policy, each hand makes the best play for its own cards. What these are given must outlive the play.
  explicit Play(const Matchup& matchup, Policy policy = {});
  Play(const Matchup& matchup, const Chart& chart);
  Play(const Matchup& matchup, const Strategy& strategy);

  const Matchup& matchup() const { return matchup_; }

  // What a hand may do, at a seat with this many hands and no lack of cash.
  ActionSet allowed(int holding, int hands = 1) const {
    return allowed_actions(matchup_.rules(), matchup_.hand(holding), upcard(), {hands});
  }
  ActionSet allowed_after_split(int split_value, int drawn_value, int hands) const;
  // What follows when a hand has doubled and drawn to `next`.
  Question after_doubling(int next, FreeStakes free) const {
    return {next, allowed_after_doubling(matchup_.rules(), matchup_.hand(next)), free};
  }
  // How many hands a pair can become.
  int most_hands(int split_value) const;

  // Stands if nothing is allowed.
  Action decide(const Question& question) const;
  Action decide(int holding, ActionSet allowed) const { return decide({holding, allowed}); }
  // The same as decide, but quicker, for a hand of three cards or more that came of a split.
  Action decide_after_split(int holding, bool free) const {
    return narrower_after_split_ ? decide({holding, allowed(holding, 2), {free}})
                                 : longer_[free ? 1 : 0].actions[holding];
  }

  // Declining means declining early surrender. A split is resplit whenever it may be.
  double value(const Question& question, Action action) const;
  // For an undoubled hand on the player's own stake.
  double value(int holding, Action action) const { return value({holding, {}}, action); }
  double natural_value(int holding) const;

  // Of the whole round, given the upcard.
  double round_value() const;

 private:
  static constexpr int kShortHoldings = (kValues + 1) * (kValues + 2) / 2;  // of two cards or fewer

  // How hands of three cards or more are played on one kind of stake.
  struct LongerHands {
    std::vector<double> paybacks;  // less the cost of a double
    std::vector<Action> actions;
  };

  int upcard() const { return matchup_.upcard(); }
  void play_longer_hands(bool free);
  double payback(int holding, bool free, Action action) const;
  double hitting_payback(int holding, bool free) const;
  double doubling_payback(int holding, bool free) const;
  double doubled_payback(const Question& question, Action action) const;
  double resplitting_value(int holding, bool free) const;
  double value_as_played(int holding, ActionSet choices) const;

  const Matchup& matchup_;
  Policy policy_;
  bool narrower_after_split_;          // a longer hand may be doubled, but not if it came of a split
  std::array<LongerHands, 2> longer_;  // on an own stake and on a free one
  mutable std::array<std::array<std::optional<double>, kValues>, 2> splits_;
  mutable std::array<std::array<std::optional<double>, kShortHoldings>, 2> doubles_;  // which each split asks again
};

inline Situation situation_of(const Matchup& matchup, const Question& question) {
  return {matchup.hand(question.holding), matchup.upcard(), question.allowed, question.free};
}

}  // namespace parlor::blackjack
