#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "connect4/bitboard.hpp"

namespace parlor::connect4 {

enum class Side : std::uint8_t { kRed, kBlack };

constexpr Side other(Side side) { return side == Side::kRed ? Side::kBlack : Side::kRed; }
constexpr std::string_view name_of(Side side) { return side == Side::kRed ? "red" : "black"; }

// Columns count from 0 in code and from 1 in text.
using Moves = std::vector<int>;

// The board and the rules of the game.
class Position {
 public:
  Position() = default;
  // Each move must be legal.
  explicit Position(std::span<const int> moves);

  int played() const { return count(filled()); }
  Side to_move() const { return played() % 2 == 0 ? Side::kRed : Side::kBlack; }
  std::optional<Side> at(int column, int row) const;

  bool over() const { return filled() == kBoard || winning_cells() != 0; }
  std::optional<Side> winner() const;
  // The cells of every four that the last move made.
  Bitboard winning_cells() const;

  bool has_room(int column) const { return landing_cell(column) != 0; }
  // From the left; none once the game is over.
  Moves legal_moves() const;
  bool can_win_at_once() const;
  // The move must be legal.
  Position after(int column) const { return {waiter_, mover_ | landing_cell(column)}; }
  // Where a chip would land; no cell in a full column.
  Bitboard landing_cell(int column) const { return playable(filled()) & column_cells(column); }

  Bitboard mover() const { return mover_; }
  Bitboard waiter() const { return waiter_; }
  Bitboard filled() const { return mover_ | waiter_; }
  // The same for a position and its mirror image.
  Bitboard key() const { return canonical_key(mover_, filled()); }

 private:
  Position(Bitboard mover, Bitboard waiter) : mover_(mover), waiter_(waiter) {}

  Bitboard mover_ = 0;
  Bitboard waiter_ = 0;
};

// Reads "4453", or "-" for no moves. Throws InputError, naming the move at fault.
Moves parse_moves(std::string_view text);
std::string format_moves(std::span<const int> moves);

}  // namespace parlor::connect4
