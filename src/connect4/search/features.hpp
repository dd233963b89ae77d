#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "connect4/search/node.hpp"

namespace parlor::connect4 {

// What the network is told of a question on the standard board: a list of numbered facts. They speak of the first and
// the second player, not of the mover, since a threat is worth the same to its owner whoever is to move.
class Features {
  static constexpr Grid<Bitboard> kGrid{};
  static constexpr int kLinePlaces = 64, kGaps = 16;
  static constexpr int kCellPlaces = kGrid.size.columns * kStride<Bitboard>, kDistances = 4;
  static constexpr int kColumnTops = 8 * (kGrid.size.rows + 1);
  static constexpr int kFarthestTarget = 12;

  static constexpr int kOfASide = kLinePlaces * kGaps + kCellPlaces * kDistances;
  static constexpr int kFirstColumn = 2 * kOfASide;
  static constexpr int kFirstTarget = kFirstColumn + kGrid.size.columns * kColumnTops;
  static constexpr int kFirstDepth = kFirstTarget + 2 * kFarthestTarget + 1;

 public:
  static constexpr int kCount = kFirstDepth + kGrid.size.columns * kGrid.size.rows + 1;

  // Questions differ by who is to move, and by whether that side needs a win or only to hold out.
  static constexpr int kKinds = 4;
  static int kind_of(const Node<Bitboard>& node, int target) { return node.empty_cells % 2 * 2 + (target > 0 ? 1 : 0); }

  template <class Visit>
  static void for_each(const Node<Bitboard>& node, int target, const Visit& visit) {
    const int mover = node.empty_cells % 2;
    const Bitboard empty = kGrid.board & ~node.filled();
    of_a_side(mover * kOfASide, node.mover, node.mover_threats, empty, visit);
    of_a_side((1 - mover) * kOfASide, node.waiter, node.waiter_threats, empty, visit);

    // A column's height and its top three chips stand for its vertical lines.
    Bitboard columns = (mover == 0 ? node.mover : node.waiter) + node.filled() + kGrid.bottom_row;
    for (int column = 0; column < kGrid.size.columns; ++column, columns >>= kStride<Bitboard>) {
      const auto chips = static_cast<unsigned>(columns & column_cells<Bitboard>(0));
      const int height = std::bit_width(chips / 2);
      visit(kFirstColumn + column * kColumnTops + height * 8 + static_cast<int>(chips << 3 >> height & 7));
    }
    visit(kFirstTarget + kFarthestTarget +
          std::clamp(mover == 0 ? target : 1 - target, -kFarthestTarget, kFarthestTarget));
    visit(kFirstDepth + std::max(node.depth_for(target), 0));
  }

 private:
  // Multiplying a line's cells by `gather` brings them together in the top four bits.
  struct LinePlace {
    Bitboard cells, gather;
  };

  // Level lines are placed in the high half of a word. Slanting ones share the low half, as the rising ones start in
  // the three lowest rows and the falling ones in the three highest.
  static constexpr auto kPlaces = [] {
    std::array<LinePlace, kLinePlaces> places{};
    for (int place = 0; place < kLinePlaces; ++place) {
      const int rise = place >= kLinePlaces / 2 ? 0 : place % kStride<Bitboard> < 3 ? 1 : -1;
      for (int along = 0; along < 4; ++along) {
        const int cell = place % (kLinePlaces / 2) + along * (kStride<Bitboard> + rise);
        places[place].cells |= Bitboard{1} << cell;
        places[place].gather |= Bitboard{1} << (60 + along - cell);
      }
    }
    return places;
  }();

  // Each line that it can still complete, with its gaps; and each threat, with how far it is from playable.
  template <class Visit>
  static void of_a_side(int start, Bitboard chips, Bitboard threats, Bitboard empty, const Visit& visit) {
    const Lines<Bitboard> open = Lines<Bitboard>::within(chips | empty);
    for (Bitboard lines = open.lanes()[1] << kLinePlaces / 2 | open.lanes()[2] | open.lanes()[3]; lines != 0;
         lines = without_first(lines)) {
      const auto [cells, gather] = kPlaces[index_of(lines)];
      visit(start + index_of(lines) * kGaps + static_cast<int>((empty & cells) * gather >> 60));
    }
    for (; threats != 0; threats = without_first(threats)) {
      const int distance = count(empty & whole_column(threats) & (first(threats) - 1));
      visit(start + kLinePlaces * kGaps + index_of(threats) * kDistances + std::min(distance, kDistances - 1));
    }
  }
};

}  // namespace parlor::connect4
