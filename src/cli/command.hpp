#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace parlor::cli {

struct Option {
  enum class Kind : std::uint8_t {
    kValue,   // takes one value; the last one given counts
    kValues,  // takes any number of values
    kFlag,    // given or not
    kSwitch,  // --name or --no-name, read as "yes" or "no"
  };

  std::string name;  // "--seed", or "MOVES" for a positional argument
  std::string value_name;
  std::string help;
  Kind kind = Kind::kValue;
  std::string heading = "Options";  // help leaves out an option that has none
  bool needed = false;
};

// The command does not run without it.
inline Option needed(Option option) {
  option.needed = true;
  return option;
}

inline Option flag(std::string name, std::string help) {
  return {std::move(name), "", std::move(help), Option::Kind::kFlag};
}

inline std::vector<Option> operator+(std::vector<Option> options, const std::vector<Option>& more) {
  options.insert(options.end(), more.begin(), more.end());
  return options;
}

// What the user gave, by option name. The readers throw InputError.
class Arguments {
 public:
  using Values = std::map<std::string, std::vector<std::string>>;

  explicit Arguments(Values values) : values_(std::move(values)) {}

  bool has(const std::string& name) const { return values_.contains(name); }
  std::vector<std::string> all(const std::string& name) const;
  std::optional<std::string> text(const std::string& name) const;
  // Of an option that is needed, or known to be given.
  std::string required(const std::string& name) const;
  std::optional<std::uint64_t> count(const std::string& name, std::uint64_t least = 0,
                                     std::uint64_t most = std::numeric_limits<std::uint64_t>::max()) const;
  std::optional<double> number(const std::string& name, double least, double most) const;
  // One of `choices` in any letter case; the first of them if the option was not given.
  std::string choice(const std::string& name, const std::vector<std::string>& choices) const;

 private:
  Values values_;
};

// A line of the menu that `parlor` shows when it is given no arguments.
struct MenuEntry {
  int rank;  // lower comes first
  std::string label;
  std::vector<std::string> arguments;
};

struct Command {
  std::string path;  // "blackjack simulate"
  std::string summary;
  std::vector<Option> options;
  std::vector<std::string> examples;  // whole command lines; at least one
  std::function<void(const Arguments&)> run;
  std::vector<MenuEntry> menu;
};

// Each command's file defines one of these, and that is all it takes to add a command.
struct Registration {
  explicit Registration(Command command);
};

// Sorted by path.
const std::vector<Command>& commands();

}  // namespace parlor::cli
