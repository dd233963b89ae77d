#include "cli/terminal/columns.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "cli/terminal/style.hpp"
#include "support/text.hpp"

namespace parlor::cli {
namespace {

std::string aligned(const Row& row, const std::vector<int>& widths, std::string_view alignment) {
  std::string line;
  for (std::size_t column = 0; column < row.size(); ++column) {
    const std::string padding(widths[column] - visible_width(row[column]), ' ');
    const bool left = alignment[std::min(column, alignment.size() - 1)] == '<';
    line.append(column > 0 ? "  " : "").append(left ? row[column] + padding : padding + row[column]);
  }
  return line.erase(line.find_last_not_of(' ') + 1);
}

}  // namespace

void print_columns(const Row& heading, const std::vector<Row>& rows, std::string_view alignment) {
  std::vector<int> widths;
  const auto make_room = [&](const Row& row) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], visible_width(row[column]));
    }
  };
  make_room(heading);
  std::ranges::for_each(rows, make_room);
  if (!heading.empty()) fmt::print("{}\n", paint(aligned(heading, widths, alignment), Ink::kBold));
  for (const Row& row : rows) fmt::print("{}\n", aligned(row, widths, alignment));
}

std::string wrapped(std::string_view text, int width) {
  std::string broken(text);
  for (const std::string_view word : split(text)) {
    const std::size_t start = word.data() - text.data();
    const std::size_t line = broken.rfind('\n', start) + 1;  // 0 if there is none
    if (start > line && visible_width(text.substr(line, start + word.size() - line)) > width) broken[start - 1] = '\n';
  }
  return broken;
}

std::string fitted(std::string_view text) {
  return draws_on_terminal() ? wrapped(text, terminal_width()) : std::string(text);
}

void print_wrapped(std::string_view paragraph) { fmt::print("{}\n", fitted(paragraph)); }

std::string bar(double share, int width) {
  static constexpr std::array kEighths = {" ", "▏", "▎", "▍", "▌", "▋", "▊", "▉", "█"};
  const auto eighths = static_cast<int>(std::lround(8 * width * share));
  std::string text;
  for (int column = 0; column < width; ++column) text += kEighths[std::clamp(eighths - 8 * column, 0, 8)];
  return text;
}

}  // namespace parlor::cli
