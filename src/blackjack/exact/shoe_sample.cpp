#include "blackjack/exact/shoe_sample.hpp"

#include <cmath>
#include <map>

namespace parlor::blackjack {
namespace {

// Calls `visit(shoe, running count)` at the start of each round of some shuffles, the same ones for the same seed.
template <class Visit>
void for_each_round(const Rules& rules, const Counting& counting, int shuffles, std::uint64_t seed,
                    const Visit& visit) {
  constexpr int kFewestCards = 4, kLengths = 4;  // a round against one seat takes 5.5 cards on average
  const Composition full(rules);
  std::vector<int> cards;
  for (int value = kAce; value <= kTen; ++value) cards.insert(cards.end(), full.count(value), value);
  Random random(seed);
  for (int shuffle = 0; shuffle < shuffles; ++shuffle) {
    random.shuffle(std::span(cards));
    Composition shoe = full;
    int running = counting.initial_running_count(rules.decks);
    for (int dealt = 0; dealt < rules.cut_card() && shoe.outlasts_round(rules.split_hands);) {
      visit(shoe, running);
      const int end = std::min<int>(dealt + kFewestCards + random.below(kLengths), full.size());
      for (; dealt < end; ++dealt) {
        shoe.remove(cards[dealt]);
        running += counting.system.tag(cards[dealt]);
      }
    }
  }
}

// The rounds that start at one count.
struct Stratum {
  std::int64_t rounds = 0, wanted = 0, passed = 0;

  // Picks `wanted` of the rounds, evenly spaced.
  bool picks_next() {
    ++passed;
    return passed * wanted / rounds != (passed - 1) * wanted / rounds;
  }
};

}  // namespace

std::vector<SampledShoe> sample_shoes(const Rules& rules, const Counting& counting, int wanted, std::uint64_t seed) {
  constexpr int kShufflesForEachShoe = 4;  // so that few shoes come from the same shuffle
  const int shuffles = kShufflesForEachShoe * wanted;
  std::map<int, Stratum> strata;
  double rounds = 0;
  for_each_round(rules, counting, shuffles, seed, [&](const Composition& shoe, int running) {
    ++strata[counting.count(running, shoe.size())].rounds;
    ++rounds;
  });

  double roots = 0;
  for (const auto& [count, stratum] : strata) roots += std::sqrt(stratum.rounds);
  for (auto& [count, stratum] : strata) {
    stratum.wanted =
        std::clamp<std::int64_t>(std::lround(wanted * std::sqrt(stratum.rounds) / roots), 1, stratum.rounds);
  }

  std::vector<SampledShoe> sample;
  for_each_round(rules, counting, shuffles, seed, [&](const Composition& shoe, int running) {
    Stratum& stratum = strata[counting.count(running, shoe.size())];
    if (stratum.picks_next()) sample.push_back({shoe, running, stratum.rounds / rounds / stratum.wanted});
  });
  Random(seed, 1).shuffle(std::span(sample));
  return sample;
}

}  // namespace parlor::blackjack
