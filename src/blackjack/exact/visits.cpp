#include "blackjack/exact/visits.hpp"

namespace parlor::blackjack {
namespace {

class Tour {
 public:
  explicit Tour(const Play& play) : play_(play), matchup_(play.matchup()) {}

  std::vector<Visit> take() {
    const bool surrender_first = offers_surrender_first(matchup_.rules(), matchup_.upcard());
    matchup_.for_each_deal([&](int holding, double chance) {
      if (matchup_.hand(holding).is_two_card_21()) return;
      meet({holding, surrender_first ? kEarlySurrenderOffer : play_.allowed(holding),
            matchup_.chance_of_upcard() * chance});
    });
    for (const int holding : matchup_.holdings()) {
      if (drawn_to_[holding] > 0) meet({holding, play_.allowed(holding), drawn_to_[holding]});
    }
    return std::move(visits_);
  }

 private:
  void meet(const Visit& visit) {
    if (visit.allowed.empty()) return;
    visits_.push_back(visit);
    const Action action = play_.decide(visit.holding, visit.allowed);
    if (action == Action::kDecline) meet({visit.holding, play_.allowed(visit.holding), visit.frequency});
    if (action == Action::kSplit) split(matchup_.hand(visit.holding).value_at(0), visit.frequency);
    if (action != Action::kHit) return;
    matchup_.for_each_draw(matchup_.shoe(), visit.holding,
                           [&](int next, double chance) { drawn_to_[next] += visit.frequency * chance; });
  }

  // As two hands. A new pair is played only after enough pair cards to fill the seat.
  void split(int card, double frequency) {
    const int alone = Holdings::all().after(0, card);
    const int hands = play_.most_hands(card);
    const Composition shoe = matchup_.shoe().without(card);
    for (int second = kAce; second <= kTen; ++second) {
      const double chance = chance_of(shoe, matchup_.taken(alone), second);
      if (chance == 0) continue;
      double share = 2 * chance;
      for (int more = 2; second == card && more < hands; ++more) share *= 2 * chance;
      meet({Holdings::all().after(alone, second), play_.allowed_after_split(card, second, hands), frequency * share,
            true});
    }
  }

  const Play& play_;
  const Matchup& matchup_;
  std::vector<double> drawn_to_ = std::vector<double>(Holdings::all().size());
  std::vector<Visit> visits_;
};

}  // namespace

std::vector<Visit> visits(const Play& play) { return Tour(play).take(); }

}  // namespace parlor::blackjack
