#include "cli/blackjack/player_options.hpp"

#include <fmt/core.h>

namespace parlor::cli {

Option player_option(std::string name, const std::string& purpose, Option::Kind kind) {
  return {std::move(name), "PLAYER",
          purpose + ": always-stand, always-draw, mimic-dealer, stand-at:N, stand-at:HARD/SOFT or a chart file", kind};
}

std::vector<Option> program_options() { return {}; }

lab::Player player_from(const Arguments& /*arguments*/, const std::string& description, const blackjack::Rules& rules) {
  return lab::load_player(description, rules);
}

std::vector<lab::Player> players_from(const Arguments& arguments, const blackjack::Rules& rules, std::size_t most) {
  const std::vector<std::string> descriptions = arguments.all("--player");
  if (descriptions.size() > most) {
    throw InputError(fmt::format("there is room for {} players here, not {}", most, descriptions.size()));
  }
  std::vector<lab::Player> players;
  players.reserve(descriptions.size());
  for (const std::string& description : descriptions) players.push_back(player_from(arguments, description, rules));
  return players;
}

}  // namespace parlor::cli
