#include "blackjack/simulation/machine.hpp"

#include <limits>
#include <map>
#include <unordered_map>

namespace parlor::blackjack {
namespace {

// Gives equal things equal numbers, counting from zero.
template <class Thing>
class Numbering {
 public:
  int number_of(const Thing& thing) {
    const auto [entry, is_new] = numbers_.try_emplace(thing, static_cast<int>(things_.size()));
    if (is_new) things_.push_back(thing);
    return entry->second;
  }
  const std::vector<Thing>& things() const { return things_; }

 private:
  std::map<Thing, int> numbers_;
  std::vector<Thing> things_;
};

// Explores a round through the referee, and merges the points from which all cards lead to the same ends.
class Explorer {
 public:
  // A node is a point that waits for a card (from 0 up), kHandOver, or an outcome (below that).
  using Branches = std::array<int, kValues>;
  static constexpr int kHandOver = -1;

  // Decisions on hands of more than `longest_hand` cards are left to the referee.
  Explorer(const Plan& plan, const Strategy& strategy, int longest_hand)
      : plan_(plan), strategy_(strategy), longest_hand_(longest_hand) {
    const Wager wager = {plan.chips_in_unit()};
    root_ = explore(Round(plan.rules, {&wager, 1}));
  }

  int root() const { return root_; }
  const std::vector<Outcome>& outcomes() const { return outcomes_.things(); }
  const std::vector<Branches>& nodes() const { return nodes_.things(); }
  static int outcome_at(int node) { return kHandOver - 1 - node; }

 private:
  // Nothing where the referee must take over.
  std::optional<Action> decide(const Situation& situation) const {
    if (situation.hand.size() > longest_hand_) return std::nullopt;
    if (plan_.counter && plan_.counter->indices.touches(plan_.rules, situation)) return std::nullopt;
    const Action action = strategy_.decide(situation);
    return action == Action::kSplit ? std::nullopt : std::optional(action);
  }

  // Equal for hands that, about to draw, will be played alike to the same totals. It spares exploring each of the
  // thousands of hands against each hole card.
  int future_of(int holding, int upcard) {
    constexpr int kFirstFuture = 32;  // above any total
    int& known = future_[holding * kValues + upcard - 1];
    if (known != 0) return known;
    Branches ends{};
    for (int value = kAce; value <= kTen; ++value) {
      const int next = Holdings::all().after(holding, value);
      if (next == Holdings::kBust) break;
      const Hand& hand = Holdings::all().hand(next);
      const ActionSet allowed = allowed_actions(plan_.rules, hand, upcard);
      const std::optional<Action> action = allowed.empty() ? Action::kStand : decide({hand, upcard, allowed});
      ends[value - 1] = !action ? kHandOver : action == Action::kHit ? future_of(next, upcard) : hand.total();
    }
    return known = kFirstFuture + futures_.number_of(ends);
  }

  // All that the rest of a round that waits for a card can depend on.
  std::uint64_t key_of(const Round& round) {
    const SeatHand& mine = round.seats()[0].hands()[0];
    const Hand& dealer = round.dealer();
    const bool opening = dealer.size() < 2;
    const bool dealers_turn = round.turn() == Round::kDealer;
    int hand = mine.hand.bust() ? 0 : 2 * mine.hand.total() + (mine.hand.soft() && !dealers_turn ? 1 : 0);
    if (opening) {
      hand = Holdings::all().number_of(mine.hand);
    } else if (!dealers_turn && !mine.doubled) {
      hand = future_of(Holdings::all().number_of(mine.hand), round.upcard());
    }
    std::uint64_t key = hand;
    for (const int part : {dealer.size() == 0 ? 0 : round.upcard(), dealer.total(), static_cast<int>(dealer.soft()),
                           static_cast<int>(mine.status), static_cast<int>(mine.doubled), static_cast<int>(opening),
                           static_cast<int>(dealers_turn)}) {
      key = key * 32 + part;
    }
    return key;
  }

  int explore(Round round) {
    while (round.need() == Round::Need::kAction) {
      const std::optional<Action> action = decide(round.situation());
      if (!action) return kHandOver;
      round.act(*action);
    }
    if (round.over()) return kHandOver - 1 - outcomes_.number_of(Outcome::of(round, round.seats()[0]));

    const std::uint64_t key = key_of(round);
    if (const auto known = explored_.find(key); known != explored_.end()) return known->second;
    Branches branches{};
    for (int value = kAce; value <= kTen; ++value) {
      Round dealt = round;
      dealt.deal(card_worth(value));
      branches[value - 1] = explore(dealt);
    }
    return explored_[key] = nodes_.number_of(branches);
  }

  const Plan& plan_;
  const Strategy& strategy_;
  int longest_hand_;
  int root_ = 0;
  std::vector<int> future_ = std::vector<int>(Holdings::all().size() * kValues);
  Numbering<Branches> futures_;
  std::unordered_map<std::uint64_t, int> explored_;
  Numbering<Branches> nodes_;
  Numbering<Outcome> outcomes_;
};

// A strategy that tells very many hands apart has too many states for 16 bits, until its longer hands are left out.
Explorer explore_within_limit(const Plan& plan, const Strategy& strategy) {
  constexpr std::size_t kMostStates = std::numeric_limits<Machine::State>::max() / kValues - Machine::kMostSkipped - 2;
  for (const int longest_hand : {kTwentyOne, 4, 3, 2}) {
    Explorer explorer(plan, strategy, longest_hand);
    if (explorer.outcomes().size() + explorer.nodes().size() <= kMostStates) return explorer;
  }
  return {plan, strategy, 0};
}

}  // namespace

Machine::Machine(const Plan& plan, const Strategy& strategy) {
  const Explorer explorer = explore_within_limit(plan, strategy);
  outcomes_ = explorer.outcomes();
  const auto append = [&](const Explorer::Branches& branches) {
    for (const int node : branches) {
      next_.push_back(node < Explorer::kHandOver ? Explorer::outcome_at(node) * kValues
                                                 : handed_over() + (node - Explorer::kHandOver) * kValues);
    }
  };
  for (std::size_t ended = 0; ended <= outcomes_.size(); ++ended) append(explorer.nodes()[explorer.root()]);
  for (int cards = 1; cards <= kMostSkipped; ++cards) next_.insert(next_.end(), kValues, skipping(cards - 1));
  next_.insert(next_.end(), kValues, handed_over());
  for (const Explorer::Branches& branches : explorer.nodes()) append(branches);

  after_opening_ = {skipping(0)};
  for (int card = 0; card < kOpeningCards; ++card) {
    std::vector<State> longer;
    for (const State state : after_opening_) longer.insert(longer.end(), &next_[state], &next_[state] + kValues);
    after_opening_ = std::move(longer);
  }
}

}  // namespace parlor::blackjack
