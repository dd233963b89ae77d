// The value of a split is the sum of its hands' values. One hand's value depends on the others only through which of
// their second cards were pair cards. "Not a pair card" is "any card" less "a pair card", and a card that may be any
// card changes no mean. So the whole split is a signed sum of single hands, each with 0 to 4 more pair cards gone.
#include "blackjack/exact/split.hpp"

#include <numeric>

#include "blackjack/exact/dealer.hpp"

namespace parlor::blackjack {
namespace {

constexpr int kMostGone = 2 * (kMostSplitHands - 2);

// Kept apart for hands whose second card was another pair card, which are played only when no more may be split.
struct ByStart {
  double unpaired = 0, paired = 0;

  void add(double share, const ByStart& other) {
    unpaired += share * other.unpaired;
    paired += share * other.paired;
  }
  bool any() const { return unpaired != 0 || paired != 0; }
};

// How often a single hand counts with each number of further pair cards gone.
using Multiplicities = std::array<ByStart, kMostGone + 1>;

// Adds `hands` that were dealt beside `pairs` pair cards and `others` cards that were not.
void add_hands(Multiplicities& sum, const ByStart& hands, int pairs, int others) {
  double binomial = 1;
  for (int also = 0; also <= others; ++also) {
    sum[pairs + also].add(binomial, hands);
    binomial *= static_cast<double>(also - others) / (also + 1);
  }
}

// Follows every sequence of second cards. `finished` of the seat's hands have drawn one that was no pair card.
void deal_second_cards(Multiplicities& sum, int hands, int finished, int most_hands) {
  if (finished < hands && hands < most_hands) {
    deal_second_cards(sum, hands + 1, finished, most_hands);
    deal_second_cards(sum, hands, finished + 1, most_hands);
    return;
  }
  const double waiting = hands - finished;
  if (finished > 0) add_hands(sum, {.unpaired = static_cast<double>(finished)}, hands - 2, finished - 1);
  if (waiting > 0) add_hands(sum, {waiting, waiting}, hands - 2, finished);
}

// Plays one hand of a split, keeping the money that rides on each holding.
class SplitHand {
 public:
  SplitHand(const Play& play, int card, int most_hands)
      : play_(play), matchup_(play.matchup()), shoe_(matchup_.shoe().without(card)), card_(card) {
    deal_second_cards(multiplicities_, 2, 0, most_hands);
    standing_.reserve(undecided_.size());
    weights_.reserve(undecided_.size());
  }

  double value(Action on_pair) {
    const int alone = Holdings::all().after(0, card_);
    for (int second = kAce; second <= kTen; ++second) {
      const double chance = chance_of(shoe_, matchup_.taken(alone), second);
      if (chance == 0) continue;
      const int holding = Holdings::all().after(alone, second);
      if (second == card_) {
        start(holding, {.paired = chance}, on_pair);
      } else {
        start(holding, {.unpaired = chance}, play_.decide(holding, play_.allowed_after_split(card_, second, 2)));
      }
    }
    for (const int holding : matchup_.holdings()) {
      const ByStart money = undecided_[holding];
      if (money.any()) play_.hits(holding) ? hit(holding, money) : stand(holding, money);
    }
    return paid_back() - staked_;
  }

 private:
  // Calls `visit(number, weight)` for each number of further pair cards that can be gone.
  template <class Visit>
  void for_each_removal(const Taken& taken, ByStart money, const Visit& visit) const {
    const int step = shoe_.infinite() ? 0 : 1;
    const int copies = copies_left(shoe_, taken, card_), cards = cards_left(shoe_, taken);
    double chance = 1;
    for (int gone = 0; gone <= kMostGone && chance > 0; ++gone) {
      const ByStart& times = multiplicities_[gone];
      const double weight = times.unpaired * money.unpaired + times.paired * money.paired;
      if (weight != 0) visit(gone, chance * weight);
      chance *= static_cast<double>(copies - step * gone) / (cards - step * gone);
    }
  }

  void start(int holding, const ByStart& chance, Action action) {
    const int stake = action == Action::kDouble ? 2 : 1;
    const bool peeks = matchup_.rules().peek;
    for_each_removal(matchup_.taken(holding), chance, [&](int gone, double weight) {
      Taken taken = matchup_.taken(holding);
      taken.take(card_, gone);
      staked_ += weight * stake * (peeks ? 1 - chance_of_natural(shoe_, taken, matchup_.upcard()) : 1);
    });
    if (action == Action::kStand) return stand(holding, chance);
    if (action == Action::kHit) return hit(holding, chance);
    matchup_.for_each_draw(shoe_, holding, [&](int next, double share) {
      stand(next, {stake * share * chance.unpaired, stake * share * chance.paired});
    });
  }

  void hit(int holding, const ByStart& money) {
    matchup_.for_each_draw(shoe_, holding, [&](int next, double share) { undecided_[next].add(share, money); });
  }

  void stand(int holding, const ByStart& money) {
    const Taken& taken = matchup_.taken(holding);
    for_each_removal(taken, money, [&](int gone, double weight) {
      standing_.emplace_back(taken).take(card_, gone);
      weights_.push_back(weight);
    });
  }

  double paid_back() const {
    const std::vector<double> paybacks = standing_paybacks(matchup_.rules(), shoe_, matchup_.upcard(), standing_);
    return std::inner_product(weights_.begin(), weights_.end(), paybacks.begin(), 0.0);
  }

  const Play& play_;
  const Matchup& matchup_;
  Composition shoe_;  // without the upcard and the pair's other card
  int card_;
  Multiplicities multiplicities_;
  std::vector<ByStart> undecided_ = std::vector<ByStart>(Holdings::all().size());
  std::vector<Taken> standing_;
  std::vector<double> weights_;
  double staked_ = 0;  // in rounds that the peek does not end
};

}  // namespace

double split_value(const Play& play, int card, int most_hands, Action on_pair) {
  Taken pair;
  pair.take(card, 2);
  return SplitHand(play, card, most_hands).value(on_pair) - play.matchup().cut_short(pair);
}

}  // namespace parlor::blackjack
