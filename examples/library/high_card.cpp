// High card: North and South get five cards each and turn them over in pairs. The higher card takes the trick.
// Usage: high_card [SEED]
#include <cstdlib>
#include <iostream>
#include <parlor/cards.hpp>

int main(int argc, char** argv) {
  constexpr std::size_t kTricks = 5;
  parlor::Random random = argc > 1 ? parlor::Random(std::strtoull(argv[1], nullptr, 10)) : parlor::Random::secure();
  parlor::Deck deck;
  deck.shuffle(random);
  const auto [north, south] = *deck.deal_two_hands(kTricks);

  std::size_t north_tricks = 0;
  for (std::size_t trick = 0; trick < kTricks; ++trick) {
    const bool north_takes_it = beats(north[trick], south[trick]);
    north_tricks += north_takes_it ? 1 : 0;
    std::cout << to_string(north[trick]) << " against " << to_string(south[trick]) << ": "
              << (north_takes_it ? "North" : "South") << '\n';
  }
  std::cout << (2 * north_tricks > kTricks ? "North" : "South") << " wins.\n";
}
