#include "blackjack/exact/outcomes/dealer_ends.hpp"

#include <numeric>

#include "blackjack/exact/dealer.hpp"

namespace parlor::blackjack {
namespace {

// Several shoes go through the tree together, in loops that the compiler makes vector code of.
constexpr std::size_t kShoesAtOnce = 8;
using ForShoes = std::array<double, kShoesAtOnce>;

template <class Make>
ForShoes for_shoes(const Make& make) {
  ForShoes made;
#pragma GCC unroll 8
  for (std::size_t lane = 0; lane < kShoesAtOnce; ++lane) made[lane] = make(lane);
  return made;
}

class TreeWalk {
 public:
  TreeWalk(const DealerTree& tree, const Composition& shoe) : tree_(tree), shoe_(shoe) {}

  // The chance of each end that the tree lists. Spare lanes repeat the last set.
  std::array<ForShoes, kDealerEnds> ends_without(std::span<const CardSet> gone) {
    const int step = shoe_.infinite() ? 0 : 1;
    const auto set = [&](std::size_t lane) { return gone[std::min(lane, gone.size() - 1)]; };
    for (int value = kAce; value <= kTen; ++value) {
      left_[value] = for_shoes([&](std::size_t lane) { return shoe_.count(value) - set(lane).copies(value); });
    }
    const ForShoes cards = for_shoes([&](std::size_t lane) { return shoe_.size() - set(lane).size(); });
    ForShoes all_ways = for_shoes([](std::size_t /*lane*/) { return 1; });
    std::array<ForShoes, kDealerEnds> ends{};
    for (int drawn = 0; drawn < std::ssize(tree_.levels); ++drawn) {
      all_ways =
          for_shoes([&](std::size_t lane) { return all_ways[lane] * std::max(cards[lane] - step * drawn, 1.0); });
      const std::array<ForShoes, kDealerEnds> ways = ways_to_end(drawn, step);
      for (std::size_t end = 0; end < kDealerEnds; ++end) {
        ends[end] = for_shoes([&](std::size_t lane) { return ends[end][lane] + ways[end][lane] / all_ways[lane]; });
      }
    }
    return ends;
  }

 private:
  // With one more card than a level has.
  std::array<ForShoes, kDealerEnds> ways_to_end(int drawn, int step) {
    const ForShoes* const above = ways_[(drawn + 1) % 2].data();
    ForShoes* here = ways_[drawn % 2].data();
    std::array<ForShoes, kDealerEnds> sums{};
    for (const DealerTree::Node& node : tree_.levels[drawn].nodes) {
      const DealerTree::Draw draw = tree_.draws[node.draw];
      const double before = step * draw.before;
      const ForShoes one_order =
          drawn == 0 ? for_shoes([](std::size_t /*lane*/) { return 1; }) : for_shoes([&](std::size_t lane) {
            return above[node.parent][lane] * (left_[draw.value][lane] - before);
          });
      *here++ = one_order;
      const ForShoes ways = for_shoes([&](std::size_t lane) { return node.orders * one_order[lane]; });
      for (std::size_t end = 0; end < kDealerEnds; ++end) {
        const int finisher = tree_.finishers[node.finishers][end];
        if (finisher == 0) continue;
        const double held = step * node.copies[finisher - 1];
        sums[end] =
            for_shoes([&](std::size_t lane) { return sums[end][lane] + ways[lane] * (left_[finisher][lane] - held); });
      }
    }
    return sums;
  }

  const DealerTree& tree_;
  const Composition& shoe_;
  std::array<ForShoes, kValues + 1> left_{};  // by value
  std::array<std::array<ForShoes, DealerTree::kWidestLevel>, 2> ways_{};
};

}  // namespace

std::vector<EndChances> dealer_ends(const Rules& rules, const Composition& shoe, int upcard,
                                    std::span<const CardSet> gone) {
  const int natural_card = upcard == kAce || upcard == kTen ? kAce + kTen - upcard : 0;
  TreeWalk walk(DealerTree::of(rules, upcard), shoe);
  std::vector<EndChances> all(gone.size());
  for (std::size_t first = 0; first < gone.size(); first += kShoesAtOnce) {
    const std::span<const CardSet> sets = gone.subspan(first, std::min(kShoesAtOnce, gone.size() - first));
    const std::array<ForShoes, kDealerEnds> ends = walk.ends_without(sets);
    for (std::size_t lane = 0; lane < sets.size(); ++lane) {
      EndChances& chances = all[first + lane];
      for (std::size_t end = 0; end < kDealerEnds; ++end) chances[end] = ends[end][lane];
      if (natural_card != 0) {
        const double copies = shoe.count(natural_card) - sets[lane].copies(natural_card);
        chances[kNaturalEnd] = copies / std::max(shoe.size() - sets[lane].size(), 1);
      }
      chances[kOtherBustEnd] = std::max(1 - std::accumulate(chances.begin(), chances.end(), 0.0), 0.0);
    }
  }
  return all;
}

double dealer_reach(const Rules& rules, const Composition& shoe, int upcard) {
  const OrderChance order_chance(shoe);
  double reach = 0;
  for (int drawn = 0; const DealerTree::Level& level : DealerTree::of(rules, upcard).levels) {
    for (const DealerTree::Node& node : level.nodes) {
      CardSet cards;
      for (int value = kAce; value <= kTen; ++value) cards.bits += node.copies[value - 1] * CardSet::of(value).bits;
      reach += node.orders * order_chance(cards) / std::max(shoe.size() - drawn, 1);
    }
    ++drawn;
  }
  return reach;
}

}  // namespace parlor::blackjack
