#include "blackjack/simulation/machine/decisions.hpp"

namespace parlor::blackjack {

std::vector<Decisions::FromCount> Decisions::at(const Situation& situation) const {
  if (situation.hand.size() > longest_hand_) return {};
  if (!plan_.counter || !plan_.counter->indices.touches(plan_.rules, situation)) {
    return {{-kFarthestCount, entrant_.strategy->decide(situation)}};
  }
  std::vector<int> counts = {-kFarthestCount, plan_.counter->indices.insurance.value_or(0)};
  for (const IndexPlay& play : plan_.counter->indices.plays) {
    if (play.upcard == situation.upcard) counts.push_back(play.index);
  }
  std::ranges::sort(counts);
  std::vector<FromCount> actions;
  for (const int count : counts) {
    const Action action = plan_.decide_by_count(entrant_, situation, count);
    if (actions.empty() || actions.back().action != action) actions.push_back({count, action});
  }
  return actions;
}

int Decisions::future_of(int holding, int upcard) {
  int& known = known_futures_[holding * kValues + upcard - 1];
  if (known != 0) return known;
  std::array<Continuation, kValues> continuations{};
  for (int value = kAce; value <= kTen; ++value) {
    const int next = Holdings::all().after(holding, value);
    if (next == Holdings::kBust) break;
    const Hand& hand = Holdings::all().hand(next);
    const ActionSet allowed = allowed_actions(plan_.rules, hand, upcard);
    const std::vector<FromCount> actions = allowed.empty() ? std::vector<FromCount>(1) : at({hand, upcard, allowed});
    auto& [total, future, choices] = continuations[value - 1];
    for (const FromCount& each : actions) {
      if (each.action == Action::kHit) {
        future = future_of(next, upcard);
      } else {
        total = hand.total();
      }
    }
    choices = 1 + static_cast<int>(actions.size());
  }
  return known = 1 + futures_.number_of(continuations);
}

}  // namespace parlor::blackjack
