// The value of a split is the sum of its hands' values. One hand's value depends on the others only through which of
// their second cards were pair cards. "Not a pair card" is "any card" less "a pair card", and a card that may be any
// card changes no mean. So the whole split is a signed sum of single hands, each with 0 to 4 more pair cards gone.
#include "blackjack/exact/split.hpp"

#include <numeric>
#include <optional>

#include "blackjack/exact/dealer.hpp"

namespace parlor::blackjack {
namespace {

constexpr int kMostGone = FurtherCards::kMost;

// The hands of a split that are valued alike.
struct Role {
  StakeKind stake;
  Action on_pair;
  FurtherCards::Weights times{};  // that one such hand counts, by the further pair cards gone
};

// Follows every sequence of second cards, to find how often each role counts.
class Casting {
 public:
  Casting(const Play& play, const Split& split, StakeKind first)
      : play_(play),
        split_(split),
        first_(first),
        later_(added_stake(play.matchup().rules(), splits_free(play.matchup().rules(), split.card))) {
    deal(0, 2, 0);
  }

  const std::vector<Role>& roles() const { return roles_; }

 private:
  struct Dealt {
    std::size_t role;
    bool unpaired;  // and so known to be, as a pair card would have been split
  };

  Action on_pair(StakeKind stake, int hands) {
    const bool free = stake == StakeKind::kFree;
    std::optional<Action>& known = on_pair_[free ? 1 : 0][hands];
    const int pair = Holdings::all().after(Holdings::all().after(0, split_.card), split_.card);
    if (!known) known = play_.decide({pair, play_.allowed_after_split(split_.card, split_.card, hands), {free}});
    return *known;
  }

  std::size_t role_of(StakeKind stake, Action action) {
    for (std::size_t role = 0; role < roles_.size(); ++role) {
      if (roles_[role].stake == stake && roles_[role].on_pair == action) return role;
    }
    roles_.push_back({stake, action});
    return roles_.size() - 1;
  }

  // Gives `hand` its second card. Of those before it, `unpaired` are known not to have drawn a pair card.
  void deal(int hand, int hands, int unpaired) {
    if (hand == hands) return count(hands, unpaired);
    const StakeKind stake = hand == 0 ? first_ : later_;
    const bool has_room = hands < split_.most_hands;
    const bool resplits = has_room && (split_.always_resplits || on_pair(stake, 2) == Action::kSplit);
    if (resplits) deal(hand, hands + 1, unpaired);
    dealt_[hand] = {role_of(stake, on_pair(stake, has_room && !resplits ? 2 : kMostSplitHands)), resplits};
    deal(hand + 1, hands, unpaired + (resplits ? 1 : 0));
  }

  void count(int hands, int unpaired) {
    for (const Dealt& each : std::span(dealt_).first(hands)) {
      const int others = unpaired - (each.unpaired ? 1 : 0);
      double binomial = 1;
      for (int also = 0; also <= others; ++also) {
        roles_[each.role].times[hands - 2 + also].add(binomial, {1, each.unpaired ? 0.0 : 1.0});
        binomial *= static_cast<double>(also - others) / (also + 1);
      }
    }
  }

  const Play& play_;
  const Split& split_;
  StakeKind first_, later_;
  std::array<Dealt, kMostSplitHands> dealt_{};
  std::array<std::array<std::optional<Action>, kMostSplitHands + 1>, 2> on_pair_;
  std::vector<Role> roles_;
};

// Plays one hand of a split, keeping the money that rides on each holding.
class SplitHand {
 public:
  SplitHand(const Play& play, int card, const Role& role)
      : play_(play),
        matchup_(play.matchup()),
        rules_(matchup_.rules()),
        shoe_(matchup_.shoe().without(card)),
        card_(card),
        role_(role),
        free_(role.stake == StakeKind::kFree) {
    compared_[free_ ? 1 : 0].holdings.reserve(undecided_.size());
    compared_[free_ ? 1 : 0].money.reserve(undecided_.size());
    for (int taken = 0; taken < std::ssize(one_card_); ++taken) {
      one_card_[taken] = 1.0 / std::max(shoe_.size() - (shoe_.infinite() ? 0 : taken), 1);
    }
  }

  double value() {
    for (int second = kAce; second <= kTen; ++second) {
      const double chance = chance_of(shoe_, matchup_.taken(whole(0)), second);
      if (chance == 0) continue;
      const int drawn = all_.after(0, second);
      const ByStart money = second == card_ ? ByStart{.paired = chance} : ByStart{.unpaired = chance};
      gain_ -= cost_of(role_.stake, chances(drawn, money));
      act(drawn, money,
          second == card_ ? role_.on_pair
                          : play_.decide({whole(drawn), play_.allowed_after_split(card_, second, 2), {free_}}));
    }
    // A card always leads to a later place, so each has all its money when its turn comes.
    const ByStart* const undecided = undecided_.data();
    for (std::size_t place = 0, end = undecided_.size(); place < end; ++place) {
      if (undecided[place].unpaired + undecided[place].paired <= 0) continue;
      const int drawn = order_.holdings[place];
      act(drawn, undecided[place], play_.decide_after_split(whole(drawn), free_));
    }
    return gain_ + compare(false) + compare(true);
  }

 private:
  // The hands that the dealer's total decides.
  struct Compared {
    std::vector<int> holdings;
    std::vector<ByStart> money;
  };

  // A hand is known here by the holding of the cards `drawn` to the pair card.
  int whole(int drawn) const { return all_.after(drawn, card_); }

  // Summed over each number of further pair cards that can be gone.
  Chances chances(int drawn, const ByStart& money) const {
    const Taken& taken = matchup_.taken(whole(drawn));
    const double* one_card = &one_card_[taken.cards];
    const double copies = copies_left(shoe_, taken, card_);
    std::array<double, kMostGone + 1> shares = {money.weighed_by(role_.times[0])};
    double chance = 1;
    Chances sum = {shares[0], 0};
#pragma GCC unroll 4
    for (int gone = 1; gone <= kMostGone; ++gone) {
      chance *= (copies - step_ * (gone - 1)) * one_card[gone - 1];
      sum.all += shares[gone] = money.weighed_by(role_.times[gone]) * chance;
    }
    const int hole = kAce + kTen - matchup_.upcard();
    const double holes = hole == kAce || hole == kTen ? copies_left(shoe_, taken, hole) : 0;
    if (holes == 0) return sum;
    const double hole_step = hole == card_ ? step_ : 0;
#pragma GCC unroll 5
    for (int gone = 0; gone <= kMostGone; ++gone)
      sum.natural += shares[gone] * (holes - hole_step * gone) * one_card[gone];
    return sum;
  }

  // Calls `visit(what is then drawn, chance)` for each card that does not bust the hand.
  template <class Visit>
  void for_each_draw(int drawn, const Visit& visit) const {
    matchup_.for_each_value(shoe_, whole(drawn),
                            [&](int value, double share) { visit(all_.after(drawn, value), share); });
  }

  [[gnu::always_inline]] void act(int drawn, const ByStart& money, Action action) {
    if (action == Action::kStand) return stand(drawn, money, role_.stake, false);
    if (action == Action::kDouble) return double_down(drawn, money);
    for_each_draw(drawn, [&, money](int next, double share) { undecided_[order_.places[next]].add(share, money); });
  }

  void double_down(int drawn, const ByStart& money) {
    const FreeStakes free = {free_, doubles_free(rules_, matchup_.hand(whole(drawn)))};
    const StakeKind second = added_stake(rules_, free.doubling);
    gain_ -= cost_of(second, chances(drawn, money));
    for_each_draw(drawn, [&](int next, double share) {
      if (play_.decide(play_.after_doubling(whole(next), free)) == Action::kSurrender) {
        gain_ += cost_of(second, chances(next, money.times(share)));
      } else if (second == role_.stake) {
        stand(next, money.times(2 * share), second, true);
      } else {
        stand(next, money.times(share), role_.stake, true);
        stand(next, money.times(share), second, true);
      }
    });
  }

  [[gnu::always_inline]] void stand(int drawn, const ByStart& money, StakeKind stake, bool doubled) {
    const int holding = whole(drawn);
    if (is_paid_specially(rules_, matchup_.hand(holding))) {
      gain_ += special_payback(rules_, matchup_.hand(holding), stake, doubled, chances(drawn, money));
      if (wins_outright(rules_, matchup_.hand(holding))) return;
    }
    Compared& compared = compared_[stake == StakeKind::kFree ? 1 : 0];
    compared.holdings.push_back(holding);
    compared.money.push_back(money);
  }

  double compare(bool free) const {
    const auto& [holdings, money] = compared_[free ? 1 : 0];
    const std::vector<double> each =
        compared_paybacks(rules_, shoe_, matchup_.upcard(), free, holdings, {card_, role_.times, money});
    return std::accumulate(each.begin(), each.end(), 0.0);
  }

  const Play& play_;
  const Matchup& matchup_;
  const Rules& rules_;
  const Holdings& all_ = Holdings::all();
  const ByTotal& order_ = ByTotal::order();
  Composition shoe_;  // without the upcard and the pair's other card
  int card_;
  const Role& role_;
  bool free_;
  double step_ = shoe_.infinite() ? 0 : 1;                   // by which a card that is taken lessens its kind
  std::array<double, kTwentyOne + kMostGone + 1> one_card_;  // the chance of one given card, by the cards taken
  std::vector<ByStart> undecided_ = std::vector<ByStart>(order_.ends[kTwentyOne - card_]);  // by place
  std::array<Compared, 2> compared_;  // on an own stake and on a free one
  double gain_ = 0;                   // before comparing
};

}  // namespace

double split_value(const Play& play, const Split& split) {
  // After a peek the first hand is like any other, once the first bet has been charged for the naturals.
  const bool charged = play.matchup().rules().peek && !split.free;
  Taken pair;
  pair.take(split.card, 2);
  double sum = charged ? -play.matchup().natural(pair) : 0;
  const Casting casting(play, split, split.free ? StakeKind::kFree : charged ? StakeKind::kSheltered : StakeKind::kOwn);
  for (const Role& role : casting.roles()) sum += SplitHand(play, split.card, role).value();
  return sum;
}

}  // namespace parlor::blackjack
