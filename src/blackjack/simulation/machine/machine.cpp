#include "blackjack/simulation/machine/machine.hpp"

#include <limits>
#include <unordered_map>

namespace parlor::blackjack {
namespace {

// A state, before it is known how many there are of each kind.
struct Node {
  enum Kind : std::uint8_t { kForReferee, kForSplits, kOutcome, kFork, kPlaying };

  Kind kind;
  int number = 0;

  friend auto operator<=>(const Node&, const Node&) = default;
};

struct ForkNode {
  int hole, count;
  Node below, at_or_above;

  friend auto operator<=>(const ForkNode&, const ForkNode&) = default;
};

using Branches = std::array<Node, kValues>;

// Explores a round through the referee, and merges the points from which all cards lead to the same ends.
struct Explorer {
  Decisions& decisions;
  SplitMachine& splits;
  Numbering<Outcome> outcomes;
  Numbering<ForkNode> forks;
  Numbering<Branches> playing;
  std::unordered_map<std::uint64_t, Node> explored;

  Node explore(const Round& round) {
    if (round.over()) return {Node::kOutcome, outcomes.number_of(Outcome::of(round, round.seats()[0]))};
    return round.need() == Round::Need::kCard ? explore_cards(round) : explore_actions(round);
  }

  Node explore_cards(const Round& round) {
    const std::uint64_t key = key_of(round);
    if (const auto known = explored.find(key); known != explored.end()) return known->second;
    Branches branches{};
    for (int value = kAce; value <= kTen; ++value) {
      Round dealt = round;
      dealt.deal(card_worth(value));
      branches[value - 1] = explore(dealt);
    }
    return explored[key] = {Node::kPlaying, playing.number_of(branches)};
  }

  Node explore_actions(const Round& round) {
    std::optional<Node> below;
    for (const auto [count, action] : decisions.at(round.situation())) {
      const Node taken = explore_action(round, action);
      below = below ? Node{Node::kFork, forks.number_of({round.dealer().value_at(1), count, *below, taken})} : taken;
    }
    return below.value_or(Node{Node::kForReferee});
  }

  Node explore_action(Round round, Action action) {
    round.act(action);
    if (action != Action::kSplit) return explore(round);
    if (round.seats()[0].insurance > 0) return {Node::kForReferee};
    splits.learn(round, decisions);
    return {Node::kForSplits};
  }

  // All that the rest of a round that waits for a card can depend on.
  std::uint64_t key_of(const Round& round) {
    const Seat& seat = round.seats()[0];
    const SeatHand& mine = seat.hands()[0];
    const Hand& dealer = round.dealer();
    const bool opening = dealer.size() < 2;
    const bool dealers_turn = round.turn() == Round::kDealer;
    std::uint64_t key = mine.hand.bust() ? 0 : 2 * mine.hand.total() + (mine.hand.soft() && !dealers_turn ? 1 : 0);
    if (opening) {
      key = Holdings::all().number_of(mine.hand);
    } else if (!dealers_turn && !mine.doubled) {
      key = decisions.future_of(mine.hand, round.upcard());
    }
    for (const int part : {dealer.size() == 0 ? 0 : round.upcard(), dealer.total(), static_cast<int>(mine.status)}) {
      key = key * 32 + part;
    }
    for (const bool part : {dealer.soft(), mine.doubled, seat.insurance > 0, opening, dealers_turn}) {
      key = key * 2 + (part ? 1 : 0);
    }
    return key;
  }
};

}  // namespace

Machine::Machine(const Plan& plan, const Entrant& entrant) : splits_(plan) {
  // A strategy that tells very many hands apart has too many states for 16 bits, until its longer hands are left out.
  for (const int longest_hand : {kTwentyOne, 4, 3, 2, 0}) {
    if (compile(plan, Decisions(plan, entrant, longest_hand))) break;
  }
  after_opening_ = {skipping(0)};
  for (int card = 0; card < kOpeningCards; ++card) {
    std::vector<State> longer;
    for (const State state : after_opening_) longer.insert(longer.end(), &next_[state], &next_[state] + kValues);
    after_opening_ = std::move(longer);
  }
}

bool Machine::compile(const Plan& plan, Decisions decisions) {
  splits_ = SplitMachine(plan);
  Explorer explorer = {decisions, splits_};
  const Wager wager = {plan.chips_in_unit()};
  const Node root = explorer.explore(Round(plan.rules, {&wager, 1}));
  const std::vector<Branches>& playing = explorer.playing.things();

  outcomes_ = explorer.outcomes.things();
  const std::size_t first_fork = kStops + outcomes_.size() + kLongestRound + 1;
  const std::array<std::size_t, 5> first_of_kind = {0, 1, kStops, first_fork,
                                                    first_fork + explorer.forks.things().size()};
  if ((first_of_kind.back() + playing.size()) * kValues > std::numeric_limits<State>::max()) return false;
  const auto state_of = [&](Node node) {
    return static_cast<State>((first_of_kind[node.kind] + node.number) * kValues);
  };
  first_skipping_ = state_of({Node::kOutcome, static_cast<int>(outcomes_.size())});
  first_playing_ = state_of({Node::kPlaying});

  for (const ForkNode& fork : explorer.forks.things()) {
    forks_.push_back(
        {plan.counter->counting.system.tag(fork.hole), fork.count, state_of(fork.below), state_of(fork.at_or_above)});
  }
  const auto append = [&](const Branches& branches) {
    std::ranges::transform(branches, std::back_inserter(next_), state_of);
  };
  for (const State stop : {kForReferee, kForSplits}) next_.insert(next_.end(), kValues, stop);
  for (std::size_t ended = 0; ended <= outcomes_.size(); ++ended) append(playing[root.number]);
  for (int cards = 1; cards <= kLongestRound; ++cards) next_.insert(next_.end(), kValues, skipping(cards - 1));
  next_.resize(first_playing_);
  std::ranges::for_each(playing, append);
  return true;
}

}  // namespace parlor::blackjack
