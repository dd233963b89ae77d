#include <fmt/core.h>

#include "blackjack/game/settings.hpp"
#include "cli/blackjack/chart_drawing.hpp"
#include "cli/blackjack/player_options.hpp"
#include "cli/blackjack/rule_options.hpp"
#include "lab/chart_page.hpp"
#include "support/text.hpp"

namespace parlor::cli {
namespace {

void run_chart(const Arguments& arguments) {
  const blackjack::Rules rules = rules_from(arguments);
  const std::string format = arguments.choice("--format", {"text", "csv", "html"});
  const lab::Player player = player_from(arguments, arguments.required("--from"), rules);
  const std::string title = "The chart of " + printable(player.name);
  if (format == "csv") return fmt::print("{}", to_csv(*player.chart));
  if (format == "html") {
    return fmt::print("{}", lab::chart_page(*player.chart, title, {"Rules of the " + describe(rules)}));
  }
  print_rules(rules);
  fmt::print("{}\n\n", paint(title, Ink::kBold));
  print_chart(*player.chart);
}

const Registration kChart({
    .path = "blackjack chart",
    .summary = "Show a player's chart",
    .options = std::vector<Option>{player_option("--from", "Show this player's chart", Option::Kind::kValue),
                                   {"--format", "text|csv|html",
                                    "In colour (default), as CSV, or as a page to print"}} +
               program_options() + rule_options(),
    .examples = {"parlor blackjack chart --from stand-at:17 --format csv"},
    .run = run_chart,
});

}  // namespace
}  // namespace parlor::cli
