#include "blackjack/simulation/machine/seat_graph.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <tuple>

#include "blackjack/game/hand_key.hpp"
#include "blackjack/simulation/machine/numbering.hpp"

namespace parlor::blackjack {
namespace {

using Node = SeatGraph::Node;

class Explorer {
 public:
  Explorer(const Plan& plan, const Entrant& entrant, SeatGraph::Role role)
      : plan_(plan), entrant_(entrant), is_entrant_(role == SeatGraph::Role::kEntrant) {}

  SeatGraph explore() {
    constexpr int kPlainHole = 7;
    SeatGraph graph;
    for (int triple = 0; triple < kTriples; ++triple) {
      const auto [first, upcard, second] = cards_in(triple);
      graph.openings[0][triple] = opening({first + 1, upcard + 1, second + 1, kPlainHole});
      const int hole = kAce + kTen - (upcard + 1);
      if (hole == kAce || hole == kTen) graph.openings[1][triple] = opening({first + 1, upcard + 1, second + 1, hole});
    }
    graph.endings = endings_.things();
    graph.draws = draws_.things();
    graph.forks = forks_.things();
    graph.splits = splits_.things();
    return graph;
  }

 private:
  // A hand, whether its seat is insured, and the upcard if it draws or whether the dealer plays if it has ended.
  using Key = std::tuple<HandKey, bool, int>;

  Node opening(const std::array<int, 4>& values) {
    const Wager wager = {plan_.chips_in_unit()};
    Round round(plan_.rules, {&wager, 1});
    for (const int value : values) round.deal(card_worth(value));
    return follow(round, 0);
  }

  // Goes on with one of the seat's hands until that is finished.
  Node follow(const Round& round, int hand) {
    if (round.need() == Round::Need::kAction) return decide(round, hand);
    const Seat& seat = round.seats()[0];
    const SeatHand& mine = seat.slots[hand];
    const bool ended = round.turn() == Round::kDealer || round.hand_in_turn() != hand;
    if (!ended && mine.hand.size() == 1) return split(round);
    if (dealer_peeks(plan_.rules, round.upcard()) && round.dealer().is_two_card_21() && !mine.hand.is_two_card_21()) {
      return lose_to_peek(seat, mine);
    }

    const bool dealer_plays = seat.hand_count > 1 ? makes_dealer_play(plan_.rules, mine) : round.dealer_played_out();
    const HandKey hand_key = HandKey::of(seat, mine);
    const Key key = {hand_key, seat.insurance > 0, ended ? static_cast<int>(dealer_plays) : round.upcard()};
    std::map<Key, Node>& known = known_[hand_key.holding - Holdings::kBust];
    if (const auto found = known.find(key); found != known.end()) return found->second;
    const Node node = ended ? end(seat, mine, dealer_plays) : Node{Node::kDraw, draws_.number_of(deal_each(round))};
    return known[key] = node;
  }

  SeatGraph::ByCard deal_each(const Round& round) {
    SeatGraph::ByCard nodes;
    for (int value = kAce; value <= kTen; ++value) {
      Round dealt = round;
      dealt.deal(card_worth(value));
      nodes[value - 1] = follow(dealt, round.hand_in_turn());
    }
    return nodes;
  }

  Node decide(const Round& round, int hand) {
    const auto take = [&](Action action) {
      Round acted = round;
      acted.act(action);
      return follow(acted, hand);
    };
    const Situation situation = round.situation();
    if (!is_entrant_ || !plan_.counter || !plan_.counter->indices.touches(plan_.rules, situation)) {
      return take(entrant_.strategy->decide(situation));
    }
    Action action = plan_.decide_by_count(entrant_, situation, -kFarthestCount);
    Node node = take(action);
    for (const int count : indices_against(situation.upcard)) {
      const Action from_here = plan_.decide_by_count(entrant_, situation, count);
      if (from_here == action) continue;
      action = from_here;
      node = {Node::kFork, forks_.number_of({situation.allowed.has(Action::kDecline), count, node, take(action)})};
    }
    return node;
  }

  std::vector<int> indices_against(int upcard) const {
    std::vector<int> counts = {plan_.counter->indices.insurance.value_or(0)};
    for (const IndexPlay& play : plan_.counter->indices.plays) {
      if (play.upcard == upcard) counts.push_back(play.index);
    }
    std::ranges::sort(counts);
    return counts;
  }

  Node split(const Round& round) {
    const Seat& seat = round.seats()[0];
    std::vector<HandKey> waiting;
    for (const SeatHand& each : seat.hands().subspan(round.hand_in_turn())) waiting.push_back(HandKey::of(seat, each));
    const std::tuple key = {round.upcard(), seat.insurance > 0, seat.hand_count, waiting};
    if (const auto found = known_splits_.find(key); found != known_splits_.end()) return found->second;

    Round stood = round;
    stood.deal(card_worth(2));
    if (stood.need() == Round::Need::kAction) stood.act(Action::kStand);
    const Node then = stood.turn() == Round::kDealer ? Node{} : split(stood);
    const Node node = {Node::kSplit, splits_.number_of({deal_each(round), then})};
    return known_splits_[key] = node;
  }

  // The dealer can end in no other way, so hands of all totals share an ending. Few endings make for quick lookups.
  Node lose_to_peek(const Seat& seat, const SeatHand& hand) {
    HandEnding ending{};
    if (is_entrant_) ending.net.fill(net_against(DealerMachine::ends()[DealerMachine::kNatural], seat, hand));
    return {Node::kEnding, endings_.number_of(ending)};
  }

  // The seat's insurance is settled with the hand that carries its first bet.
  int net_against(const Hand& dealer, const Seat& seat, const SeatHand& hand) const {
    const Cents insurance = hand.split_off ? 0 : settle_insurance(seat, dealer);
    return static_cast<int>(settle(plan_.rules, hand, seat.bet, dealer) + insurance);
  }

  Node end(const Seat& seat, const SeatHand& hand, bool dealer_plays) {
    HandEnding ending = {.makes_dealer_play = dealer_plays};
    if (!is_entrant_) return {Node::kEnding, endings_.number_of(ending)};
    if (has_suit_bonus(plan_.rules, hand.hand) && !hand.doubled) return {Node::kReferee};
    std::ranges::transform(DealerMachine::ends(), ending.net.begin(),
                           [&](const Hand& dealer) { return net_against(dealer, seat, hand); });
    return {Node::kEnding, endings_.number_of(ending)};
  }

  const Plan& plan_;
  const Entrant& entrant_;
  bool is_entrant_;
  Numbering<HandEnding> endings_;
  Numbering<SeatGraph::ByCard> draws_;
  Numbering<SeatGraph::Fork> forks_;
  Numbering<SeatGraph::Split> splits_;
  std::vector<std::map<Key, Node>> known_ = std::vector<std::map<Key, Node>>(Holdings::all().size() + 1);  // by holding
  std::map<std::tuple<int, bool, int, std::vector<HandKey>>, Node> known_splits_;
};

}  // namespace

SeatGraph SeatGraph::explore(const Plan& plan, const Entrant& entrant, Role role) {
  return Explorer(plan, entrant, role).explore();
}

}  // namespace parlor::blackjack
