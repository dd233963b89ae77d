#include "blackjack/exact/dealer_lanes.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "blackjack/exact/dealer_lanes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace parlor::blackjack::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// Each lane is one hand, and so one shoe. Two vectors share the cost of reading a node.
using Doubles = hn::CappedTag<double, 8>;
constexpr int kMostLanes = 2 * hn::MaxLanes(Doubles());
using Lanes = std::array<double, kMostLanes>;

// Hands of one standing.
struct Batch {
  HWY_ALIGN std::array<Lanes, kValues + 1> left{};  // copies of each value; none of value 0
  HWY_ALIGN Lanes cards{};
  std::array<int, kMostLanes> origin{};
  int size = 0;
};

// For each set of finishers, the copies left of them, each weighted by stakes_lost.
void weigh_finishers(const DealerTree& tree, int standing, const Batch& batch, Lanes* threats) {
  const Doubles d;
  for (const DealerTree::Finishers& finishers : tree.finishers) {
    auto low = hn::Zero(d), high = hn::Zero(d);
    for (int end = std::max(standing - 1, 0); end < kDealerTotals; ++end) {
      const auto stakes = hn::Set(d, stakes_lost(standing, kLowestDealerTotal + end));
      const double* left = batch.left[finishers[end]].data();
      low = hn::Add(low, hn::Mul(stakes, hn::Load(d, left)));
      high = hn::Add(high, hn::Mul(stakes, hn::Load(d, left + hn::Lanes(d))));
    }
    hn::Store(low, d, threats->data());
    hn::Store(high, d, threats->data() + hn::Lanes(d));
    ++threats;
  }
}

// Counts the ways to draw each node's cards and then a finisher. A level's ways are divided by all the ways to draw
// that many cards.
void walk_tree(const DealerTree& tree, int standing, const Batch& batch, std::span<double> results) {
  const Doubles d;
  const std::size_t half = hn::Lanes(d);
  HWY_ALIGN std::array<Lanes, DealerTree::kMostFinishers> threats;
  HWY_ALIGN std::array<std::array<Lanes, DealerTree::kWidestLevel>, 2> ways;
  HWY_ALIGN Lanes all_ways, lost;
  weigh_finishers(tree, standing, batch, threats.data());
  for (const std::size_t lane : {std::size_t{0}, half}) {
    const auto cards = hn::Load(d, &batch.cards[lane]);
    hn::Store(hn::Set(d, 1), d, &ways[0][0][lane]);
    hn::Store(cards, d, &all_ways[lane]);
    hn::Store(hn::Div(hn::Load(d, &threats[0][lane]), cards), d, &lost[lane]);
  }

  for (std::size_t drawn = 1; drawn < tree.levels.size(); ++drawn) {
    const Lanes* above = ways[(drawn - 1) % 2].data();
    Lanes* here = ways[drawn % 2].data();
    auto low = hn::Zero(d), high = hn::Zero(d);
    for (const DealerTree::Node& node : tree.levels[drawn]) {
      const auto before = hn::Set(d, node.copies_before);
      const auto spent = hn::Set(d, node.spent[standing]);
      const auto orders = hn::Set(d, node.orders);
      const double* parent = above[node.parent].data();
      const double* left = batch.left[node.value].data();
      const double* threat = threats[node.finishers].data();
      const auto finishing = [&](std::size_t lane) HWY_ATTR {
        const auto reaching = hn::Mul(hn::Load(d, parent + lane), hn::Sub(hn::Load(d, left + lane), before));
        hn::Store(reaching, d, here->data() + lane);
        return hn::Mul(reaching, hn::Mul(orders, hn::Sub(hn::Load(d, threat + lane), spent)));
      };
      low = hn::Add(low, finishing(0));
      high = hn::Add(high, finishing(half));
      ++here;
    }
    const auto add_level = [&](std::size_t lane, auto sum) HWY_ATTR {
      // A level deeper than the shoe has no ways at all, and must not be divided by zero.
      const auto cards = hn::Max(hn::Sub(hn::Load(d, &batch.cards[lane]), hn::Set(d, drawn)), hn::Set(d, 1));
      const auto all = hn::Mul(hn::Load(d, &all_ways[lane]), cards);
      hn::Store(all, d, &all_ways[lane]);
      hn::Store(hn::Add(hn::Load(d, &lost[lane]), hn::Div(sum, all)), d, &lost[lane]);
    };
    add_level(0, low);
    add_level(half, high);
  }
  for (int lane = 0; lane < batch.size; ++lane) results[batch.origin[lane]] = lost[lane];
}

// Turns the cards that each lane has taken into the cards that it leaves.
void take_from(const Composition& shoe, Batch& batch) {
  const Doubles d;
  const auto subtract = [&](Lanes& taken, int from) HWY_ATTR {
    for (const std::size_t lane : {std::size_t{0}, hn::Lanes(d)}) {
      hn::Store(hn::Sub(hn::Set(d, from), hn::Load(d, &taken[lane])), d, &taken[lane]);
    }
  };
  for (int value = kAce; value <= kTen; ++value) subtract(batch.left[value], shoe.count(value));
  subtract(batch.cards, shoe.size());
}

void stakes_lost_in_lanes(const DealerTree& tree, const Composition& shoe, std::span<const Taken> hands,
                          std::span<double> results) {
  const int lanes = 2 * static_cast<int>(hn::Lanes(Doubles()));
  std::array<Batch, kStandings> batches;
  const auto finish = [&](int standing) HWY_ATTR {
    Batch& batch = batches[standing];
    for (int idle = batch.size; idle < lanes; ++idle) batch.cards[idle] = 0;
    take_from(shoe, batch);
    walk_tree(tree, standing, batch, results);
    batch.size = 0;
  };
  for (int index = 0; index < std::ssize(hands); ++index) {
    const Taken& hand = hands[index];
    const int standing = standing_of(hand.total);
    Batch& batch = batches[standing];
    const int lane = batch.size++;
    HWY_UNROLL(10)
    for (int value = kAce; value <= kTen; ++value) batch.left[value][lane] = hand.copies[value - 1];
    batch.cards[lane] = hand.cards;
    batch.origin[lane] = index;
    if (batch.size == lanes) finish(standing);
  }
  for (int standing = 0; standing < kStandings; ++standing) {
    if (batches[standing].size > 0) finish(standing);
  }
}

}  // namespace
}  // namespace parlor::blackjack::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace parlor::blackjack {

HWY_EXPORT(stakes_lost_in_lanes);

void mean_stakes_lost(const DealerTree& tree, const Composition& shoe, std::span<const Taken> hands,
                      std::span<double> results) {
  HWY_DYNAMIC_DISPATCH(stakes_lost_in_lanes)(tree, shoe, hands, results);
}

}  // namespace parlor::blackjack
#endif
