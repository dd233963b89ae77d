#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "blackjack/game/hand.hpp"
#include "blackjack/game/rules.hpp"
#include "blackjack/simulation/shoes/lanes.hpp"

namespace parlor::blackjack {

inline constexpr int kLowestDealersEnd = 17;

// The dealer's draws as a table. Its first states are the ends that a payoff can tell apart: 17 to 22, a worse bust,
// and a natural. In the others the dealer draws.
class DealerMachine {
 public:
  static constexpr int kFirstBust = 5, kNatural = 7, kEnds = 8;
  static constexpr int kStates = kEnds + 19;  // hard 4 to 16, and soft 12 to 17

  // Where up to three more cards lead, and how many of them are drawn.
  struct Step {
    static constexpr int kCodes = kStates * (kCardsInTriple + 1);

    std::uint8_t code;

    constexpr int state() const { return code / (kCardsInTriple + 1); }
    constexpr int cards() const { return code % (kCardsInTriple + 1); }
  };

  explicit DealerMachine(const Rules& rules);

  // A hand that ends in each way.
  static const std::array<Hand, kEnds>& ends();
  static constexpr bool is_bust(int state) { return (state >= kFirstBust) & (state < kNatural); }

  // The cards are values less one.
  int start(int upcard, int hole) const { return starts_[upcard][hole]; }
  // Where no hand is left to compare, only a natural can matter.
  int start(int upcard, int hole, bool plays) const {
    const int state = start(upcard, hole);
    return state * (static_cast<int>(plays) | static_cast<int>(state == kNatural));
  }
  // By a state times kTriples, plus the next cards.
  const Step* steps() const { return steps_.data(); }

 private:
  std::array<std::array<std::uint8_t, kValues>, kValues> starts_{};
  std::vector<Step> steps_;
};

}  // namespace parlor::blackjack
