#include "cli/blackjack/chart_drawing.hpp"

#include <fmt/core.h>

#include "lab/exact/chart_page.hpp"

namespace parlor::cli {
namespace {

using blackjack::ChartCell;
using blackjack::ChartRow;

DrawnCell drawn(ChartCell cell) {
  constexpr std::array kInkOfAction = {Ink::kOnYellow, Ink::kOnRed, Ink::kOnGreen, Ink::kOnBlue, Ink::kOnMagenta};
  return {to_string(cell), kInkOfAction[static_cast<int>(cell.first)]};
}

std::string padded(const DrawnCell& cell) { return paint(fmt::format("{:^4}", cell.text), cell.ink); }

}  // namespace

void print_chart_grid(const std::function<DrawnCell(ChartRow, int upcard)>& cell) {
  const std::vector<ChartRow>& rows = blackjack::chart_rows();
  for (std::size_t index = 0; index < rows.size(); ++index) {
    if (index == 0 || rows[index].kind != rows[index - 1].kind) {
      fmt::print("{}{}", index == 0 ? "" : "\n", paint("dealer  ", Ink::kDim));
      for (const int upcard : blackjack::kUpcards) {
        fmt::print("{}", padded({blackjack::value_name(upcard), Ink::kBold}));
      }
      fmt::print("\n");
    }
    fmt::print("{:<8}", to_string(rows[index]));
    for (const int upcard : blackjack::kUpcards) fmt::print("{}", padded(cell(rows[index], upcard)));
    fmt::print("\n");
  }
}

void print_chart(const blackjack::Chart& chart) {
  print_chart_grid([&](ChartRow row, int upcard) { return drawn(chart.at(row, upcard)); });
  fmt::print("\n");
  for (const ChartCell cell : lab::cells_used(chart)) fmt::print("{} {}\n", padded(drawn(cell)), lab::meaning(cell));
}

}  // namespace parlor::cli
