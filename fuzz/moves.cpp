#include "connect4/position.hpp"
#include "fuzzer.hpp"

void parlor::fuzz::try_input(std::string_view input) {
  const auto moves = unless_refused([&] { return connect4::parse_moves(input); });
  if (!moves) return;
  assert(connect4::parse_moves(connect4::format_moves(*moves)) == *moves);
  connect4::Position position;
  for (const int column : *moves) {
    assert(!position.over() && position.has_room(column));
    position = position.after(column);
  }
  assert(position.played() == std::ssize(*moves));
}
