#pragma once

#include <functional>
#include <vector>

#include "blackjack/game/holdings.hpp"
#include "blackjack/game/situation.hpp"

namespace parlor::blackjack {

// Every question but insurance that these rules can put to a seat, once each. That includes the narrower choices of
// a seat short of cash, and hands with more cards of a value than the shoe may hold.
std::vector<Situation> situations(const Rules& rules);

// A player with no memory, as a plain table: an answer for each set of cards, upcard and choice of actions.
class Strategy {
 public:
  using Policy = std::function<Action(const Situation&)>;

  // Asks `policy` about each of situations(rules). Throws std::logic_error if an answer is not allowed.
  Strategy(const Rules& rules, const Policy& policy);

  // Always declines insurance.
  Action decide(const Situation& situation) const {
    return decide(holdings_->number_of(situation.hand), situation.upcard, situation.allowed);
  }
  Action decide(int holding, int upcard, ActionSet allowed) const {
    return allowed == kInsuranceOffer ? Action::kDecline : answers_[slot(holding, upcard, allowed)];
  }

 private:
  // Only two cards have more choices than hit or stand: any subset of hit, double, split and surrender.
  static constexpr int kChoices = 16;
  static constexpr int kHoldingsOfUpToTwoCards = 1 + 10 + 55;

  static int slot(int holding, int upcard, ActionSet allowed) {
    const int row = holding < kHoldingsOfUpToTwoCards ? holding * kChoices + (allowed.bits() >> 1) % kChoices
                                                      : holding + kHoldingsOfUpToTwoCards * kChoices;
    return row * kValues + upcard - 1;
  }

  const Holdings* holdings_ = &Holdings::all();
  std::vector<Action> answers_;
};

}  // namespace parlor::blackjack
