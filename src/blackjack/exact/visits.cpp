#include "blackjack/exact/visits.hpp"

namespace parlor::blackjack {
namespace {

class Tour {
 public:
  explicit Tour(const Play& play) : play_(play), matchup_(play.matchup()), rules_(matchup_.rules()) {}

  std::vector<Visit> take() {
    const bool surrender_first = offers_surrender_first(rules_, matchup_.upcard());
    matchup_.for_each_deal([&](int holding, double chance) {
      if (matchup_.hand(holding).is_two_card_21()) return;
      meet({{holding, surrender_first ? kEarlySurrenderOffer : play_.allowed(holding)},
            matchup_.chance_of_upcard() * chance});
    });
    for (const int holding : matchup_.holdings()) {
      for (int kind = 0; kind < kKinds; ++kind) {
        if (drawn_to_[kind].empty() || drawn_to_[kind][holding] <= 0) continue;
        const bool free = (kind & kOnFreeStake) != 0, undoublable = (kind & kUndoublable) != 0;
        meet({{holding, play_.allowed(holding, undoublable ? 2 : 1), {free}}, drawn_to_[kind][holding], kind != 0});
      }
    }
    return std::move(visits_);
  }

 private:
  // What sets a longer hand that came of a split apart from the same cards unsplit.
  static constexpr int kOnFreeStake = 1, kUndoublable = 2, kKinds = 4;

  void meet(const Visit& visit) {
    if (visit.allowed.empty()) return;
    visits_.push_back(visit);
    const Action action = play_.decide(visit);
    if (action == Action::kDecline) meet({{visit.holding, play_.allowed(visit.holding)}, visit.frequency});
    if (action == Action::kSplit) split(matchup_.hand(visit.holding).value_at(0), visit.frequency);
    if (action == Action::kHit) hit(visit);
    if (action == Action::kDouble && rules_.rescue) double_down(visit);
  }

  void hit(const Visit& visit) {
    const bool undoublable =
        visit.after_split && rules_.double_cards == DoubleCards::kAny && !rules_.double_after_split;
    std::vector<double>& drawn_to = drawn_to_[(visit.free.bet ? kOnFreeStake : 0) + (undoublable ? kUndoublable : 0)];
    drawn_to.resize(Holdings::kCount);
    matchup_.for_each_draw(visit.holding, [&](int next, double chance) { drawn_to[next] += visit.frequency * chance; });
  }

  void double_down(const Visit& visit) {
    const FreeStakes free = {visit.free.bet, doubles_free(rules_, matchup_.hand(visit.holding))};
    matchup_.for_each_draw(visit.holding, [&](int next, double chance) {
      meet({play_.after_doubling(next, free), visit.frequency * chance, visit.after_split});
    });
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
      const int holding = Holdings::all().after(alone, second);
      const ActionSet allowed = play_.allowed_after_split(card, second, hands);
      const bool free = splits_free(rules_, card);
      meet({{holding, allowed}, frequency * (free ? share / 2 : share), true});
      if (free) meet({{holding, allowed, {.bet = true}}, frequency * share / 2, true});
    }
  }

  const Play& play_;
  const Matchup& matchup_;
  const Rules& rules_;
  std::array<std::vector<double>, kKinds> drawn_to_;
  std::vector<Visit> visits_;
};

}  // namespace

std::vector<Visit> visits(const Play& play) { return Tour(play).take(); }

}  // namespace parlor::blackjack
