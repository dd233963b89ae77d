#include "blackjack/game/strategy.hpp"

#include <algorithm>
#include <stdexcept>

namespace parlor::blackjack {
namespace {

std::vector<ActionSet> choices_on_two_cards(const Rules& rules, const Hand& hand, int upcard) {
  std::vector<ActionSet> choices;
  const auto keep = [&](ActionSet allowed) {
    if (!allowed.empty() && std::ranges::find(choices, allowed) == choices.end()) choices.push_back(allowed);
  };
  if (offers_surrender_first(rules, upcard)) keep(kEarlySurrenderOffer);
  // Either card may be the one that was split, and with --split-by rank two tens may not match.
  const Hand reversed = Hand().with(hand.cards()[1]).with(hand.cards()[0]);
  Rules no_split = rules;
  no_split.split_hands = 1;
  for (int hands = 1; hands <= rules.split_hands; ++hands) {
    for (const bool can_pay : {true, false}) {
      keep(allowed_actions(rules, hand, upcard, {hands, can_pay}));
      keep(allowed_actions(rules, reversed, upcard, {hands, can_pay}));
    }
    if (rules.split_by == SplitBy::kRank && hand.value_at(0) == kTen) {
      keep(allowed_actions(no_split, hand, upcard, {hands}));
    }
  }
  return choices;
}

}  // namespace

std::vector<Situation> situations(const Rules& rules) {
  const Holdings& holdings = Holdings::all();
  std::vector<Situation> result;
  result.reserve(holdings.size() * kUpcards.size());
  for (int holding = 0; holding < holdings.size(); ++holding) {
    const Hand& hand = holdings.hand(holding);
    if (hand.size() < 2 || hand.total() == kTwentyOne) continue;
    for (const int upcard : kUpcards) {
      if (hand.size() > 2) {
        result.push_back({hand, upcard, allowed_actions(rules, hand, upcard)});
        continue;
      }
      for (const ActionSet allowed : choices_on_two_cards(rules, hand, upcard)) {
        result.push_back({hand, upcard, allowed});
      }
    }
  }
  return result;
}

Strategy::Strategy(const Rules& rules, const Policy& policy) : answers_(slot(holdings_->size(), kAce, {})) {
  for (const Situation& situation : situations(rules)) {
    const Action answer = policy(situation);
    if (!situation.allowed.has(answer)) throw std::logic_error("a strategy chose an action that is not allowed");
    answers_[slot(holdings_->number_of(situation.hand), situation.upcard, situation.allowed)] = answer;
  }
}

}  // namespace parlor::blackjack
