#pragma once

#include <bit>
#include <cstdint>

namespace parlor::connect4 {

inline constexpr int kColumns = 7;
inline constexpr int kRows = 6;
inline constexpr int kCells = kColumns * kRows;

// A set of cells, one byte to a column. The two spare bits keep a shifted line from wrapping into the next column.
//
//   row 6   5 13 21 29 37 45 53
//   row 5   4 12 20 28 36 44 52
//   row 4   3 11 19 27 35 43 51
//   row 3   2 10 18 26 34 42 50
//   row 2   1  9 17 25 33 41 49
//   row 1   0  8 16 24 32 40 48
//
// "Odd" and "even" count rows from 1, as players do; `column` and `row` arguments count from 0.
using Bitboard = std::uint64_t;

inline constexpr Bitboard kBottomRow = 0x01'01'01'01'01'01'01;
inline constexpr Bitboard kBoard = kBottomRow * 0b111111;
inline constexpr Bitboard kOddRows = kBottomRow * 0b010101;
inline constexpr Bitboard kEvenRows = kBottomRow * 0b101010;

constexpr Bitboard cell_at(int column, int row) { return Bitboard{1} << (8 * column + row); }
constexpr Bitboard column_cells(int column) { return Bitboard{0b111111} << (8 * column); }

constexpr int count(Bitboard cells) { return std::popcount(cells); }
constexpr Bitboard first(Bitboard cells) { return cells & -cells; }
constexpr Bitboard without_first(Bitboard cells) { return cells & (cells - 1); }

// These three speak of the first cell of a set that is not empty.
constexpr int column_of(Bitboard cells) { return std::countr_zero(cells) / 8; }
constexpr int row_of(Bitboard cells) { return std::countr_zero(cells) % 8; }
constexpr Bitboard whole_column(Bitboard cells) { return column_cells(column_of(cells)); }

constexpr Bitboard mirrored(Bitboard cells) { return __builtin_bswap64(cells) >> 8; }

// The lowest free cell of each column.
constexpr Bitboard playable(Bitboard filled) { return (filled + kBottomRow) & kBoard; }

// In each column, the cells under its lowest mark; all of a column without one.
constexpr Bitboard under(Bitboard marks) {
  marks |= kBottomRow << kRows;
  return (marks - kBottomRow) & ~marks & kBoard;
}

// One number for a position and its mirror image, and for no other: a bit on top of each column records its height.
constexpr Bitboard canonical_key(Bitboard mover, Bitboard filled) {
  const Bitboard key = mover + filled + kBottomRow;
  return key < mirrored(key) ? key : mirrored(key);
}

}  // namespace parlor::connect4
