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

// One way of playing every hand of a matchup, and the exact value of each action given that play goes on that way.
// Values are in units of the first bet and include the rounds that the dealer's natural ends. For one thread at a time.
class Play {
 public:
  using Policy = std::function<Action(int holding, ActionSet allowed)>;

  // With no policy, each hand makes the best play for its own cards. What these are given must outlive the play.
  explicit Play(const Matchup& matchup, Policy policy = {});
  Play(const Matchup& matchup, const Chart& chart);

  const Matchup& matchup() const { return matchup_; }

  // What a hand may do, at a seat with this many hands and no lack of cash.
  ActionSet allowed(int holding) const { return allowed_actions(matchup_.rules(), matchup_.hand(holding), upcard()); }
  ActionSet allowed_after_split(int split_value, int drawn_value, int hands) const;
  // How many hands a pair can become.
  int most_hands(int split_value) const;

  // Stands if nothing is allowed.
  Action decide(int holding, ActionSet allowed) const;
  // For three cards or more.
  bool hits(int holding) const { return hits_[holding] != 0; }

  // Declining means declining early surrender. A split is resplit whenever it may be.
  double value(int holding, Action action) const;
  double natural_value(int holding) const;

  // Of the whole round, given the upcard.
  double round_value() const;

 private:
  int upcard() const { return matchup_.upcard(); }
  double hitting_payback(int holding) const;
  double doubling_payback(int holding) const;
  double resplitting_value(int holding) const;
  double value_as_played(int holding, ActionSet allowed) const;

  const Matchup& matchup_;
  Policy policy_;
  std::vector<double> payback_;  // of a holding that may only hit or stand
  std::vector<std::uint8_t> hits_;
  mutable std::array<std::optional<double>, kValues> splits_;
};

}  // namespace parlor::blackjack
