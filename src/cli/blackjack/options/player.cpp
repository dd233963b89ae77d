#include "cli/blackjack/options/player.hpp"

#include <fmt/core.h>

namespace parlor::cli {

Option player_option(std::string name, const std::string& purpose, Option::Kind kind) {
  return {std::move(name), "PLAYER", fmt::format("{}: {}", purpose, lab::player_choices()), kind};
}

Option timeout_option() {
  return {"--timeout", "SECONDS", "How long a player's program may take to answer (default: 5)"};
}

std::vector<Option> program_options() {
  return {flag("--live", "Tell a player's program of every card, and ask it for every bet and decision"),
          timeout_option()};
}

std::vector<Option> fixed_program_options() {
  std::vector<Option> options = program_options();
  options.front().heading.clear();
  return options;
}

lab::ProgramOptions program_options_from(const Arguments& arguments) {
  constexpr double kShortestTimeout = 0.01, kLongestTimeout = 86'400;
  lab::ProgramOptions options = {.live = arguments.has("--live")};
  options.timeout_seconds =
      arguments.number("--timeout", kShortestTimeout, kLongestTimeout).value_or(options.timeout_seconds);
  options.on_print = [](std::string_view line) { std::fprintf(stderr, "%s\n", std::string(line).c_str()); };
  return options;
}

std::vector<lab::Player> players_from(const Arguments& arguments, const blackjack::Rules& rules, std::size_t most) {
  const std::vector<std::string> descriptions = arguments.all("--player");
  if (descriptions.size() > most) {
    throw InputError(fmt::format("there is room for {} players here, not {}", most, descriptions.size()));
  }
  const lab::ProgramOptions options = program_options_from(arguments);
  std::vector<lab::Player> players;
  players.reserve(descriptions.size());
  for (const std::string& description : descriptions) players.push_back(lab::load_player(description, rules, options));
  return players;
}

}  // namespace parlor::cli
