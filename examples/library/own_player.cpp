// Measures a blackjack player written in C++ against basic strategy.
// Usage: own_player [RULES]
#include <cstdio>
#include <parlor/blackjack.hpp>

namespace {

using parlor::blackjack::Move;

Move rule_of_thumb(const parlor::blackjack::Turn& turn) {
  if (turn.can_split && (turn.cards[0] == 8 || turn.cards[0] == 11)) return Move::kSplit;
  if (turn.can_double && (turn.total == 10 || turn.total == 11) && turn.dealer < turn.total) return Move::kDouble;
  const int enough = turn.soft ? 18 : turn.dealer <= 6 ? 12 : 17;
  return turn.can_hit && turn.total < enough ? Move::kHit : Move::kStand;
}

void show(const char* name, const parlor::blackjack::Performance& performance) {
  std::printf("%-14s %+.3f%% ± %.3f%% a round (exactly %+.3f%% from a full shoe), spread %.2f bets\n", name,
              100 * performance.ev, 100 * performance.standard_error, 100 * performance.exact_ev, performance.stddev);
}

}  // namespace

int main(int argc, char** argv) try {
  const parlor::blackjack::Experiment experiment = {.rules = argc > 1 ? argv[1] : "casino", .rounds = 2'000'000};
  show("rule of thumb", simulate_player(rule_of_thumb, experiment));
  show("basic", simulate_player("basic", experiment));
} catch (const parlor::InputError& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
