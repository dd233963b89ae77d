#pragma once

#include <span>
#include <string>

#include "tables/blackjack/round_view.hpp"

namespace parlor::cli {

// The dealer's hand and every seat's: drawn as cards on a terminal, a line each in a pipe.
void print_round(const tables::RoundView& round);

struct Telling {
  bool every_card = false;  // the opening cards too, one by one
  bool pauses = false;      // before the dealer plays and before the result
};

// Tells what has happened from frame `first` on, and shows the table wherever it is worth a look.
void tell_round(std::span<const tables::Frame> frames, std::size_t first, Telling telling);

// Green for a gain and red for a loss.
std::string paint_by_sign(std::string_view text, Cents amount);

}  // namespace parlor::cli
