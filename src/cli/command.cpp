#include "cli/command.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "parlor/error.hpp"
#include "support/numbers.hpp"
#include "support/text.hpp"

namespace parlor::cli {
namespace {

std::vector<Command>& registry() {
  static std::vector<Command> registered;
  return registered;
}

}  // namespace

std::vector<std::string> Arguments::all(const std::string& name) const {
  return has(name) ? values_.at(name) : std::vector<std::string>();
}

std::optional<std::string> Arguments::text(const std::string& name) const {
  return has(name) ? std::optional(values_.at(name).back()) : std::nullopt;
}

std::string Arguments::required(const std::string& name) const { return values_.at(name).back(); }

std::optional<std::uint64_t> Arguments::count(const std::string& name, std::uint64_t least, std::uint64_t most) const {
  return has(name) ? std::optional(parse_count(required(name), name, least, most)) : std::nullopt;
}

std::optional<double> Arguments::number(const std::string& name, double least, double most) const {
  return has(name) ? std::optional(parse_number(required(name), name, least, most)) : std::nullopt;
}

std::string Arguments::choice(const std::string& name, const std::vector<std::string>& choices) const {
  std::string chosen = lower(text(name).value_or(choices.front()));
  if (std::ranges::find(choices, chosen) == choices.end()) {
    throw InputError(fmt::format("{} must be {}, not {}", name, list_in_words(choices), quote(required(name))));
  }
  return chosen;
}

Registration::Registration(Command command) {
  const auto place = std::ranges::upper_bound(registry(), command.path, {}, &Command::path);
  registry().insert(place, std::move(command));
}

const std::vector<Command>& commands() { return registry(); }

}  // namespace parlor::cli
