#include "blackjack/exact/dealer_tree.hpp"

#include <mutex>
#include <utility>

namespace parlor::blackjack {
namespace {

using Node = DealerTree::Node;

Hand dealer_hand(int upcard, const Node& node) {
  Hand hand = Hand().with(card_worth(upcard));
  for (int value = kAce; value <= kTen; ++value) {
    for (int copy = 0; copy < node.copies[value - 1]; ++copy) hand.add(card_worth(value));
  }
  return hand;
}

template <class Item>
std::uint8_t number_among(std::vector<Item>& known, const Item& item) {
  const std::size_t number = std::ranges::find(known, item) - known.begin();
  if (number == known.size()) known.push_back(item);
  return static_cast<std::uint8_t>(number);
}

void add_child(DealerTree& tree, std::vector<Node>& level, const Node& parent, int parent_index, std::uint8_t value) {
  Node child = {.parent = static_cast<std::uint8_t>(parent_index), .copies = parent.copies};
  ++child.copies[value - 1];
  auto same = std::ranges::find(level, child.copies, &Node::copies);
  if (same == level.end()) {
    child.draw = number_among(tree.draws, {value, parent.copies[value - 1]});
    same = level.insert(same, child);
  }
  same->orders += parent.orders;
}

std::vector<DealerTree::Threat> threats_among(const DealerTree::Finishers& finishers, int standing, bool free) {
  std::vector<DealerTree::Threat> threats;
  for (int end = 0; end <= kDealerEnds; ++end) {
    const int stakes = end == kDealerEnds ? stakes_won(free) : stakes_lost(standing, kLowestDealerTotal + end, free);
    if (finishers[end] != 0 && stakes > 0) threats.push_back({finishers[end], static_cast<double>(stakes)});
  }
  return threats;
}

void add_spent_threats(const DealerTree& tree, DealerTree::Level& level) {
  for (int standing = 0; standing < kStandings; ++standing) {
    level.less_spent[standing].reserve(level.nodes.size());
    for (const Node& node : level.nodes) {
      double& sum = level.less_spent[standing].emplace_back();
      for (const auto [value, stakes] : tree.threats[standing][node.finishers]) sum -= stakes * node.copies[value - 1];
    }
  }
}

DealerTree::ByCopies by_copies(const DealerTree& tree, const std::vector<Node>& nodes, int value) {
  const auto copies_in = [&](const Node& node) { return node.copies[value - 1]; };
  DealerTree::ByCopies order = {.fewest = copies_in(std::ranges::min(nodes, {}, copies_in))};
  order.places.reserve(nodes.size());
  bool finishes_on_another = false;
  for (int copies = order.fewest; order.places.size() < nodes.size() || finishes_on_another; ++copies) {
    finishes_on_another = false;
    for (std::size_t place = 0; place < nodes.size(); ++place) {
      if (copies_in(nodes[place]) != copies) continue;
      order.places.push_back(place);
      finishes_on_another |= std::ranges::count(tree.finishers[nodes[place].finishers], value) > 0;
    }
    order.ends.push_back(order.places.size());
  }
  return order;
}

void grow_levels(DealerTree& tree, const Rules& rules, int upcard) {
  const int highest_end = rules.dealer_22 == Dealer22::kPushes ? kTwentyOne + 1 : kTwentyOne;
  for (std::vector<Node> level = {{.orders = 1}}; !level.empty();) {
    std::vector<Node> below;
    for (int index = 0; index < std::ssize(level); ++index) {
      const Hand hand = dealer_hand(upcard, level[index]);
      DealerTree::Finishers finishers{};
      for (std::uint8_t value = kAce; value <= kTen; ++value) {
        const Hand longer = hand.with(card_worth(value));
        if (dealer_draws(rules, longer)) {
          add_child(tree, below, level[index], index, value);
        } else if (longer.total() <= highest_end) {
          finishers[longer.is_two_card_21() ? kDealerEnds : longer.total() - kLowestDealerTotal] = value;
        }
      }
      level[index].finishers = number_among(tree.finishers, finishers);
    }
    tree.levels.push_back({std::exchange(level, std::move(below))});
  }
}

DealerTree grow_tree(const Rules& rules, int upcard, bool free) {
  DealerTree tree = {.stakes_won = stakes_won(free)};
  for (std::uint8_t value = 0; value <= kTen; ++value) tree.draws.push_back({value, 0});
  grow_levels(tree, rules, upcard);
  for (int standing = 0; standing < kStandings; ++standing) {
    for (const auto& finishers : tree.finishers)
      tree.threats[standing].push_back(threats_among(finishers, standing, free));
  }
  for (DealerTree::Level& level : tree.levels) {
    add_spent_threats(tree, level);
    for (int value = kAce; value <= kTen; ++value) {
      const DealerTree::ByCopies& order = level.by_copies[value - 1] = by_copies(tree, level.nodes, value);
      int& most = tree.most_copies[value - 1];
      most = std::max(most, order.fewest + static_cast<int>(order.ends.size()) - 1);
    }
  }
  return tree;
}

}  // namespace

const DealerTree& DealerTree::of(const Rules& rules, int upcard, bool free) {
  constexpr int kKinds = 2 * 2 * 2 * kValues;
  static std::array<DealerTree, kKinds> trees;
  static std::array<std::once_flag, kKinds> grown;
  const int kind = 4 * static_cast<int>(rules.soft17) + 2 * static_cast<int>(rules.dealer_22) + static_cast<int>(free);
  const int index = kind * kValues + upcard - 1;
  std::call_once(grown[index], [&] { trees[index] = grow_tree(rules, upcard, free); });
  return trees[index];
}

}  // namespace parlor::blackjack
