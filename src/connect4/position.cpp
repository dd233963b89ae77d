#include "connect4/position.hpp"

#include <fmt/core.h>

#include "connect4/lines.hpp"
#include "parlor/error.hpp"
#include "support/text.hpp"

namespace parlor::connect4 {
namespace {

// Why `symbol` cannot be the next move, if it cannot.
std::optional<std::string> objection_to(char symbol, const Position& position) {
  if (symbol < '1' || symbol >= '1' + kColumns) {
    return "is not a column; write the moves as digits from 1 to 7, as in 4453, or - for the empty board";
  }
  if (const std::optional<Side> winner = position.winner()) {
    return fmt::format("comes after the end of the game: {} won with move {}", name_of(*winner), position.played());
  }
  if (!position.has_room(symbol - '1')) return fmt::format("is in column {}, which already holds six chips", symbol);
  return std::nullopt;
}

}  // namespace

Position::Position(std::span<const int> moves) {
  for (const int column : moves) *this = after(column);
}

std::optional<Side> Position::at(int column, int row) const {
  if ((filled() & cell_at(column, row)) == 0) return std::nullopt;
  return (mover_ & cell_at(column, row)) != 0 ? to_move() : other(to_move());
}

std::optional<Side> Position::winner() const {
  return winning_cells() != 0 ? std::optional(other(to_move())) : std::nullopt;
}

Bitboard Position::winning_cells() const { return Lines::completions(waiter_) & waiter_; }

Moves Position::legal_moves() const {
  Moves moves;
  for (Bitboard cells = over() ? 0 : playable(filled()); cells != 0; cells = without_first(cells)) {
    moves.push_back(column_of(cells));
  }
  return moves;
}

bool Position::can_win_at_once() const { return (Lines::completions(mover_) & playable(filled())) != 0; }

Moves parse_moves(std::string_view text) {
  if (text.empty()) throw InputError("the position is missing; give its moves, as in 4453, or - for the empty board");
  Moves moves;
  if (text == "-") return moves;
  Position position;
  for (const char symbol : text) {
    if (const std::optional<std::string> objection = objection_to(symbol, position)) {
      throw InputError(fmt::format("move {} of {} {}", moves.size() + 1, quote(text), *objection));
    }
    moves.push_back(symbol - '1');
    position = position.after(moves.back());
  }
  return moves;
}

std::string format_moves(std::span<const int> moves) {
  std::string text;
  for (const int column : moves) text += static_cast<char>('1' + column);
  return moves.empty() ? "-" : text;
}

}  // namespace parlor::connect4
