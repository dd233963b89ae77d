#pragma once

#include <span>
#include <string>
#include <vector>

#include "parlor/cards.hpp"

namespace parlor::cli {

// Lines of painted text that belong together.
using Picture = std::vector<std::string>;

// Cards side by side, fanned out if they are many, with one more face down if `hole_card`.
Picture draw_cards(std::span<const Card> cards, bool hole_card = false);

// A card within a sentence: "10♥" in colour, or "10H" in a pipe.
std::string card_in_text(Card card);

// Prints pictures of equal height side by side, in as many rows as the terminal's width needs.
void print_side_by_side(const std::vector<Picture>& pictures);

}  // namespace parlor::cli
