#include "cli/terminal/pager.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "cli/terminal/console.hpp"
#include "support/text.hpp"

namespace parlor::cli {
namespace {

constexpr std::string_view kPagerPrompt = "Enter 'n' to see the next page, 'p' to see the previous page, 'q' to quit:";

// 'n', 'p' or 'q'. Anything else asks again.
char ask_where_to() {
  while (const std::optional<std::string> answer = ask_line(kPagerPrompt)) {
    const std::string key = lower(*answer);
    if (key == "n" || key == "p" || key == "q") return key[0];
  }
  return 'q';
}

}  // namespace

void page_through(std::string_view text, std::size_t lines_on_page) {
  const std::vector<std::string_view> lines = split_lines(text);
  for (std::size_t top = 0; top < lines.size();) {
    for (std::size_t line = top; line < std::min(lines.size(), top + lines_on_page); ++line) {
      fmt::print("{}\n", printable(lines[line]));
    }
    if (lines.size() <= lines_on_page) return;
    const char direction = ask_where_to();
    if (direction == 'q') return;
    top = direction == 'n' ? top + lines_on_page : top - std::min(top, lines_on_page);
  }
}

}  // namespace parlor::cli
