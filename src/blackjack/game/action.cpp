#include "blackjack/game/action.hpp"

#include "support/text.hpp"

namespace parlor::blackjack {

std::string_view to_string(Action action) {
  constexpr std::array<std::string_view, kActions.size()> kNames = {"stand",     "hit",    "double", "split",
                                                                    "surrender", "insure", "decline"};
  return kNames[static_cast<int>(action)];
}

std::vector<std::string> names_of(ActionSet actions) {
  std::vector<std::string> names;
  for (const Action action : kActions) {
    if (actions.has(action)) names.emplace_back(to_string(action));
  }
  return names;
}

std::optional<Action> action_named(std::string_view word) {
  const std::string name = lower(word);
  if (name == "draw") return Action::kHit;
  for (const Action action : kActions) {
    if (name == to_string(action)) return action;
  }
  return std::nullopt;
}

}  // namespace parlor::blackjack
