#include "blackjack/game/rules.hpp"

#include <array>

#include "support/text.hpp"

namespace parlor::blackjack {

Rules Rules::of(Preset preset) {
  if (preset == Preset::kCasino) return {};
  const bool classroom = preset == Preset::kClassroom;
  return {.preset = preset,
          .decks = 1,
          .penetration = 0,
          .blackjack_pays = classroom ? Ratio{2, 1} : Ratio{3, 2},
          .peek = false,
          .dealer_natural = classroom ? DealerNatural::kWins : DealerNatural::kTies,
          .doubling = Doubling::kNone,
          .split_hands = 1,
          .surrender = Surrender::kNone,
          .insurance = false};
}

int Rules::cut_card() const {
  constexpr double kSlack = 1e-9;  // a decimal share can land a hair under the whole number that it means
  return static_cast<int>(penetration * shoe_size() + kSlack);
}

std::string_view to_string(Preset preset) {
  constexpr std::array<std::string_view, 3> kNames = {"casino", "arcade", "classroom"};
  return kNames[static_cast<int>(preset)];
}

std::optional<Preset> preset_named(std::string_view name) {
  for (const Preset preset : {Preset::kCasino, Preset::kArcade, Preset::kClassroom}) {
    if (lower(name) == to_string(preset)) return preset;
  }
  return std::nullopt;
}

}  // namespace parlor::blackjack
