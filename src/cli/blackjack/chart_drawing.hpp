#pragma once

#include <functional>
#include <string>

#include "blackjack/game/chart.hpp"
#include "cli/terminal/style.hpp"

namespace parlor::cli {

struct DrawnCell {
  std::string text;  // at most four columns
  Ink ink = Ink::kPlain;
};

// Prints the rows and columns of a chart, with whatever `cell` puts in them.
void print_chart_grid(const std::function<DrawnCell(blackjack::ChartRow, int upcard)>& cell);

// Prints a chart coloured by action, and a key to the codes that it uses.
void print_chart(const blackjack::Chart& chart);

}  // namespace parlor::cli
