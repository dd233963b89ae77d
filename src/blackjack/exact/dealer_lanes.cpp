#include "blackjack/exact/dealer_lanes.hpp"

#include <cstddef>

#include "support/vector_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "blackjack/exact/dealer_lanes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace parlor::blackjack::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// Each lane is one hand, and so one shoe. Several vectors share the cost of reading a node.
using Doubles = hn::CappedTag<double, 8>;
constexpr int kMostVectors = 4;
constexpr int kMostLanes = kMostVectors * hn::MaxLanes(Doubles());
using Lanes = std::array<double, kMostLanes>;

// Hands of one standing.
struct Batch {
  HWY_ALIGN std::array<std::array<std::int32_t, kMostLanes>, Taken::kWords> taken{};
  HWY_ALIGN Lanes unpaired{}, paired{};
  std::array<double*, kMostLanes> result;
  int size = 0;
};

// Counts the ways to draw each node's cards and then a threat, from what each hand of a batch leaves. Before each level
// the sum so far is multiplied by the cards left, so that one division at the end makes chances of them all.
template <std::size_t kVectors>
class Walk {
 public:
  Walk(const DealerTree& tree, const Composition& shoe, const FurtherCards& further, int standing)
      : tree_(tree), shoe_(shoe), further_(further), standing_(standing) {}

  HWY_NOINLINE void take(const Batch& batch, Lanes& paybacks) {
    leave_cards(batch);
    weigh_threats();
    const int spare = further_.value == 0 ? 0 : FurtherCards::kMost;
    if (spare > 0) weigh_further_cards(batch);
    Vectors lost;  // less what a win would pay back
    for_each_vector([&](std::size_t vector, std::size_t lane) HWY_ATTR {
      store(all(1), ways_[1][0], lane);
      lost[vector] = hn::Mul(all(-tree_.stakes_won), spare == 0 ? all(1) : further_ways(0, 0, lane));
    });
    for (std::size_t drawn = 0; drawn < tree_.levels.size(); ++drawn) {
      for_each_vector([&](std::size_t vector, std::size_t lane)
                          HWY_ATTR { lost[vector] = hn::Mul(lost[vector], load(cards_[drawn + spare], lane)); });
      spare == 0 ? add_level(drawn, lost) : add_level_with_further_cards(drawn, lost);
    }
    for_each_vector([&](std::size_t vector, std::size_t lane) HWY_ATTR {
      store(hn::Div(hn::Sub(all(0), lost[vector]), load(all_ways_, lane)), paybacks, lane);
    });
  }

 private:
  using Vector = hn::Vec<Doubles>;
  using Vectors = std::array<Vector, kVectors>;

  static HWY_INLINE Vector all(double number) { return hn::Set(Doubles(), number); }
  static HWY_INLINE Vector load(const Lanes& row, std::size_t lane) { return hn::Load(Doubles(), &row[lane]); }
  static HWY_INLINE void store(Vector vector, Lanes& row, std::size_t lane) {
    hn::Store(vector, Doubles(), &row[lane]);
  }

  // Calls `visit(vector, its first lane)` for each.
  template <class Visit>
  static HWY_INLINE void for_each_vector(const Visit& visit) {
#pragma GCC unroll 8
    for (std::size_t vector = 0; vector < kVectors; ++vector) visit(vector, vector * hn::Lanes(Doubles()));
  }

  static HWY_INLINE void fill(Vectors& vectors, double number) {
    for_each_vector([&](std::size_t vector, std::size_t /*lane*/) HWY_ATTR { vectors[vector] = all(number); });
  }

  // `from` less one byte of each hand's Taken.
  static HWY_INLINE void subtract(int from, const Batch& batch, int byte, Lanes& left) {
    const hn::Rebind<std::int32_t, Doubles> words;
    for_each_vector([&](std::size_t /*vector*/, std::size_t lane) HWY_ATTR {
      const auto taken = hn::ShiftRightSame(hn::Load(words, &batch.taken[byte / 4][lane]), 8 * (byte % 4));
      store(hn::Sub(all(from), hn::PromoteTo(Doubles(), hn::And(taken, hn::Set(words, 0xFF)))), left, lane);
    });
  }

  HWY_INLINE void leave_cards(const Batch& batch) {
    for_each_vector([&](std::size_t /*vector*/, std::size_t lane) HWY_ATTR { store(all(1), copies_[0], lane); });
#pragma GCC unroll 10
    for (int value = kAce; value <= kTen; ++value) subtract(shoe_.count(value), batch, value - 1, copies_[value]);
    for (Lanes* left = &copies_[kTen + 1]; const auto [value, before] : std::span(tree_.draws).subspan(kTen + 1)) {
      const Lanes& from = copies_[value];
      const Vector gone = all(before);
      for_each_vector([&](std::size_t /*vector*/, std::size_t lane)
                          HWY_ATTR { store(hn::Sub(load(from, lane), gone), *left, lane); });
      ++left;
    }

    subtract(shoe_.size(), batch, offsetof(Taken, cards), all_ways_);
    Vectors ways;
    fill(ways, 1);
    const int depth = static_cast<int>(tree_.levels.size()) + (further_.value == 0 ? 0 : FurtherCards::kMost);
    for (int drawn = 0; drawn < depth; ++drawn) {
      for_each_vector([&](std::size_t vector, std::size_t lane) HWY_ATTR {
        // A level deeper than the shoe has no ways at all, and must not be divided by zero.
        const Vector cards = hn::Max(hn::Sub(load(all_ways_, lane), all(drawn)), all(1));
        store(cards, cards_[drawn], lane);
        ways[vector] = hn::Mul(ways[vector], cards);
      });
    }
    for_each_vector([&](std::size_t vector, std::size_t lane) HWY_ATTR { store(ways[vector], all_ways_, lane); });
  }

  HWY_INLINE void weigh_threats() {
    for (std::size_t set = 0; const std::vector<DealerTree::Threat>& threats : tree_.threats[standing_]) {
      Vectors sums;
      fill(sums, 0);
      double further_stakes = 0;
      for (const DealerTree::Threat& threat : threats) {
        if (threat.value == further_.value) further_stakes = threat.stakes;
        for_each_vector([&](std::size_t vector, std::size_t lane) HWY_ATTR {
          sums[vector] = hn::Add(sums[vector], hn::Mul(all(threat.stakes), load(copies_[threat.value], lane)));
        });
      }
      for_each_vector([&](std::size_t vector, std::size_t lane) HWY_ATTR { store(sums[vector], threats_[set], lane); });
      further_stakes_[set++] = further_stakes;
    }
  }

  HWY_INLINE void weigh_further_cards(const Batch& batch) {
    for_each_vector([&](std::size_t /*vector*/, std::size_t lane) HWY_ATTR {
      std::array<Vector, FurtherCards::kMost + 1> money;
#pragma GCC unroll 5
      for (int gone = 0; gone <= FurtherCards::kMost; ++gone) {
        money[gone] = hn::Add(hn::Mul(all(further_.weights[gone].unpaired), load(batch.unpaired, lane)),
                              hn::Mul(all(further_.weights[gone].paired), load(batch.paired, lane)));
      }
      Vector left = load(copies_[further_.value], lane);
      for (int copies = 0; copies <= tree_.most_copies[further_.value - 1]; ++copies) {
        store(money[0], further_ways_[copies][0], lane);
        Vector ways = left;
#pragma GCC unroll 4
        for (int gone = 1; gone <= FurtherCards::kMost; ++gone) {
          store(hn::Mul(money[gone], ways), further_ways_[copies][gone], lane);
          ways = hn::Mul(ways, hn::Sub(left, all(gone)));
        }
        left = hn::Sub(left, all(1));
      }
    });
  }

  // The weighed ways to draw the most further cards, when the dealer has finished with so many cards and copies.
  HWY_INLINE Vector further_ways(std::size_t cards, int copies, std::size_t lane) const {
    Vector ways = load(further_ways_[copies][0], lane);
#pragma GCC unroll 4
    for (int gone = 1; gone <= FurtherCards::kMost; ++gone) {
      ways = hn::Add(hn::Mul(ways, load(cards_[cards + gone - 1], lane)), load(further_ways_[copies][gone], lane));
    }
    return ways;
  }

  // Calls `visit(vector, ways to reach the node, stakes of the threats that are left)`.
  template <class Visit>
  HWY_INLINE void reach(const DealerTree::Node& node, double less_spent, const Lanes* above, Lanes& here,
                        const Visit& visit) {
    const Vector spent = all(less_spent), orders = all(node.orders);
    const Lanes &parent = above[node.parent], &left = copies_[node.draw], &threats = threats_[node.finishers];
    for_each_vector([&](std::size_t vector, std::size_t lane) HWY_ATTR {
      const Vector in_one_order = hn::Mul(load(parent, lane), load(left, lane));
      store(in_one_order, here, lane);
      visit(vector, hn::Mul(orders, in_one_order), hn::Add(load(threats, lane), spent));
    });
  }

  HWY_INLINE void add_level(std::size_t drawn, Vectors& lost) {
    const Lanes* above = ways_[(drawn + 1) % 2].data();
    Lanes* here = ways_[drawn % 2].data();
    const double* less_spent = tree_.levels[drawn].less_spent[standing_].data();
    for (const DealerTree::Node& node : tree_.levels[drawn].nodes) {
      reach(node, *less_spent++, above, *here++, [&](std::size_t vector, Vector ways, Vector threats) HWY_ATTR {
        lost[vector] = hn::Add(lost[vector], hn::Mul(ways, threats));
      });
    }
  }

  // The further cards can as well be drawn after the dealer's, and then their chance depends only on how many cards of
  // their value the dealer took. So one walk serves for every number of them.
  HWY_INLINE void add_level_with_further_cards(std::size_t drawn, Vectors& lost) {
    const Lanes* above = ways_[(drawn + 1) % 2].data();
    Lanes* here = ways_[drawn % 2].data();
    const DealerTree::Node* nodes = tree_.levels[drawn].nodes.data();
    const double* less_spent = tree_.levels[drawn].less_spent[standing_].data();
    const DealerTree::ByCopies& order = tree_.levels[drawn].by_copies[further_.value - 1];
    const std::uint8_t *const places = order.places.data(), *place = places;
    Vectors ending;  // the ways in which the dealer ends having taken `copies` of that value
    fill(ending, 0);
    for (int copies = order.fewest; const std::size_t end : order.ends) {
      Vectors on_another;
      fill(on_another, 0);
      for (; place != places + end; ++place) {
        const Vector stakes = all(further_stakes_[nodes[*place].finishers]);
        reach(nodes[*place], less_spent[*place], above, here[*place],
              [&](std::size_t vector, Vector ways, Vector threats) HWY_ATTR {
                ending[vector] = hn::Add(ending[vector], hn::Mul(ways, threats));
                on_another[vector] = hn::Add(on_another[vector], hn::Mul(ways, stakes));
              });
      }
      for_each_vector([&](std::size_t vector, std::size_t lane) HWY_ATTR {
        const Vector one_more = hn::Mul(on_another[vector], hn::Sub(load(copies_[further_.value], lane), all(copies)));
        lost[vector] =
            hn::Add(lost[vector], hn::Mul(further_ways(drawn + 1, copies, lane), hn::Sub(ending[vector], one_more)));
        ending[vector] = one_more;
      });
      ++copies;
    }
  }

  const DealerTree& tree_;
  const Composition& shoe_;
  const FurtherCards& further_;
  int standing_;
  // Left for each of the tree's draws, and so first by value. There is one of value 0, which the root draws.
  HWY_ALIGN std::array<Lanes, DealerTree::kMostDraws> copies_;
  // Left in all after each number of the dealer's cards, and the product of those.
  HWY_ALIGN std::array<Lanes, DealerTree::kMostLevels + FurtherCards::kMost> cards_;
  HWY_ALIGN Lanes all_ways_;
  // For each set of finishers: the stakes of all its threats, and those of one card of the further value.
  HWY_ALIGN std::array<Lanes, DealerTree::kMostFinishers> threats_;
  std::array<double, DealerTree::kMostFinishers> further_stakes_;
  // By the dealer's copies of the further value, and by the further cards: the ways to draw those, times the money.
  HWY_ALIGN std::array<std::array<Lanes, FurtherCards::kMost + 1>, DealerTree::kMostLevels + 1> further_ways_;
  HWY_ALIGN std::array<std::array<Lanes, DealerTree::kWidestLevel>, 2> ways_;  // of this level and of the one above
};

void walk_batches(const DealerTree& tree, const Composition& shoe, std::span<const int> holdings,
                  const FurtherCards& further, std::span<double> results) {
  const int lanes = kMostVectors * static_cast<int>(hn::Lanes(Doubles()));
  std::array<Batch, kStandings> batches;
  // Idle lanes work on whatever hand they last held.
  const auto finish = [&](int standing) HWY_ATTR {
    Batch& batch = batches[standing];
    HWY_ALIGN Lanes paybacks;
    // A split's few hands leave many batches part full.
    if (4 * batch.size <= lanes) {
      Walk<kMostVectors / 4>(tree, shoe, further, standing).take(batch, paybacks);
    } else if (2 * batch.size <= lanes) {
      Walk<kMostVectors / 2>(tree, shoe, further, standing).take(batch, paybacks);
    } else {
      Walk<kMostVectors>(tree, shoe, further, standing).take(batch, paybacks);
    }
    for (int lane = 0; lane < batch.size; ++lane) *batch.result[lane] = paybacks[lane];
    batch.size = 0;
  };
  const std::span<const Taken> taken = taken_by_holdings();
  const std::span<const ByStart> money = further.money;
  // Neighbours mostly have one standing, and go to its batch in one run.
  const auto standing_at = [&](std::size_t index) { return standing_of(taken[holdings[index]].total); };
  for (std::size_t index = 0; index < holdings.size();) {
    const int standing = standing_at(index);
    Batch& batch = batches[standing];
    int lane = batch.size;
    do {
      const Taken& hand = taken[holdings[index]];
#pragma GCC unroll 3
      for (int word = 0; word < Taken::kWords; ++word)
        batch.taken[word][lane] = static_cast<std::int32_t>(hand.word(word));
      if (!money.empty()) {
        batch.unpaired[lane] = money[index].unpaired;
        batch.paired[lane] = money[index].paired;
      }
      batch.result[lane++] = &results[index++];
    } while (lane < lanes && index < holdings.size() && standing_at(index) == standing);
    batch.size = lane;
    if (lane == lanes) finish(standing);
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

HWY_EXPORT(walk_batches);

void walk_in_lanes(const DealerTree& tree, const Composition& shoe, std::span<const int> holdings,
                   const FurtherCards& further, std::span<double> results) {
  HWY_DYNAMIC_DISPATCH(walk_batches)(tree, shoe, holdings, further, results);
}

}  // namespace parlor::blackjack
#endif
