#include "cli/command_line.hpp"

#include <fmt/core.h>

#include <CLI/CLI.hpp>

#include "cli/common_options.hpp"
#include "cli/terminal/columns.hpp"
#include "cli/terminal/style.hpp"
#include "parlor/error.hpp"
#include "support/text.hpp"

namespace parlor::cli {
namespace {

const std::map<std::string, std::string> kGroupSummaries = {
    {"blackjack", "Play, simulate and analyse blackjack"},
    {"cards", "Shuffle, deal and compare playing cards"},
    {"connect4", "Play, solve and review Connect Four"},
    {"profile", "Look after saved profiles"},
};

// The page of a group of commands shows one example of each; a command's own page shows all of its own.
std::string examples_under(const std::string& path, const std::vector<Command>& commands) {
  std::string text = "Examples:";
  for (const Command& command : commands) {
    if (command.path == path) {
      for (const std::string& example : command.examples) text += "\n  " + example;
    } else if (path.empty() || command.path.starts_with(path + " ")) {
      text += "\n  " + command.examples.front();
    }
  }
  return text;
}

CLI::App* parser_for(CLI::App& program, const std::string& path, const std::vector<Command>& commands) {
  CLI::App* parser = &program;
  std::string so_far;
  for (const std::string_view word : split(path)) {
    so_far.append(so_far.empty() ? "" : " ").append(word);
    const auto known = parser->get_subcommands([&](CLI::App* each) { return each->get_name() == word; });
    if (!known.empty()) {
      parser = known.front();
      continue;
    }
    parser = parser->add_subcommand(std::string(word));
    parser->group("Commands")->footer(examples_under(so_far, commands));
    if (kGroupSummaries.contains(so_far)) parser->description(kGroupSummaries.at(so_far));
  }
  return parser;
}

void add_option(CLI::App& parser, const Option& option, Arguments::Values& values) {
  const std::string& name = option.name;
  CLI::Option* added = nullptr;
  if (option.kind == Option::Kind::kFlag) {
    added = parser.add_flag_callback(
        name, [&values, name] { values[name] = {"yes"}; }, option.help);
  } else if (option.kind == Option::Kind::kSwitch) {
    const auto keep = [&values, name](std::int64_t last) { values[name] = {last > 0 ? "yes" : "no"}; };
    added = parser.add_flag_function(fmt::format("{},!--no-{}", name, name.substr(2)), keep, option.help)->take_last();
  } else {
    const auto keep = [&values, name](const CLI::results_t& given) { return !(values[name] = given).empty(); };
    added = parser.add_option(name, keep, option.help)->type_name(option.value_name)->take_last();
    if (option.kind == Option::Kind::kValues) added->expected(1, -1)->allow_extra_args()->take_all();
  }
  added->group(option.heading)->required(option.needed);
}

class HelpFormatter : public CLI::Formatter {
 public:
  HelpFormatter() {
    column_width(kNameColumns);
    label("SUBCOMMAND", "COMMAND");
    label("REQUIRED", "(required)");
  }

  // CLI11 leaves two empty lines after a group of options.
  std::string make_help(const CLI::App* command, std::string name, CLI::AppFormatMode mode) const override {
    std::string text = Formatter::make_help(command, std::move(name), mode);
    for (std::size_t gap = 0; (gap = text.find("\n\n\n", gap)) != std::string::npos;) text.erase(gap, 1);
    return text;
  }

  // CLI11 writes a switch as "--peek,--no-peek{false}".
  std::string make_option_name(const CLI::Option* option, bool positional) const override {
    const std::string name = Formatter::make_option_name(option, positional);
    return name.substr(0, name.find('{'));
  }

  std::string make_subcommand(const CLI::App* command) const override {
    return fmt::format("  {:<10}{}\n", command->get_name(), command->get_description());
  }

  std::string make_option_desc(const CLI::Option* option) const override {
    return wrapped(option->get_description(), std::max(terminal_width() - kNameColumns, kNameColumns));
  }

 private:
  static constexpr int kNameColumns = 36;
};

CLI::App* innermost_parsed(CLI::App* parser) {
  return parser->get_subcommands().empty() ? parser : innermost_parsed(parser->get_subcommands().front());
}

std::string advice_on(CLI::App* parser) {
  std::string path;
  for (CLI::App* each = parser; each != nullptr; each = each->get_parent()) path.insert(0, each->get_name() + " ");
  std::vector<std::string> names;
  for (const CLI::App* each : parser->get_subcommands({})) names.push_back(each->get_name());
  return names.empty() ? fmt::format("see '{}--help'", path) : fmt::format("{}takes {}", path, list_in_words(names));
}

// For a word that the parser had no use for.
std::string advice_on_extra(const std::string& word, CLI::App* parser, const std::vector<Command>& commands) {
  if (parser->get_subcommands({}).empty()) {
    return (word.starts_with('-') ? "" : "put quotes around a value with spaces, or ") + advice_on(parser);
  }
  std::vector<std::string> meant;
  for (const Command& command : commands) {
    if (command.path.ends_with(" " + word)) meant.push_back(fmt::format("'parlor {}'", command.path));
  }
  return meant.empty() ? advice_on(parser) : "try " + list_in_words(meant);
}

}  // namespace

void run_command_line(std::vector<std::string> words, const std::vector<Command>& commands) {
  CLI::App program("Blackjack and Connect Four, to play and to understand. With no command, a menu.", "parlor");
  program.set_version_flag("--version", "parlor " PARLOR_VERSION, "Print the version and exit");
  program.require_subcommand(0, 1)->footer(examples_under("", commands));
  program.formatter(std::make_shared<HelpFormatter>());

  Arguments::Values values;
  std::map<CLI::App*, const Command*> command_of;
  for (const Command& command : commands) {
    CLI::App* parser = parser_for(program, command.path, commands)->description(command.summary);
    for (const Option& option : command.options) add_option(*parser, option, values);
    // Every command takes these, so that a script can always give them. Help leaves them out where they do nothing.
    for (Option option : {seed_option(), threads_option()}) {
      option.heading.clear();
      if (parser->get_option_no_throw(option.name) == nullptr) add_option(*parser, option, values);
    }
    command_of[parser] = &command;
  }

  // "help blackjack play" is "blackjack play --help".
  if (!words.empty() && words.front() == "help") {
    words.erase(words.begin());
    words.emplace_back("--help");
  }
  try {
    program.parse(std::vector(words.rbegin(), words.rend()));
  } catch (const CLI::CallForHelp&) {
    return fmt::print("{}", program.help());
  } catch (const CLI::CallForVersion& version) {
    return fmt::print("{}\n", version.what());
  } catch (const std::logic_error&) {
    // CLI11 lets std::stoll's failure through, as for --peek=maybe.
    throw InputError("a switch takes no value: write --peek or --no-peek, say");
  } catch (const CLI::ParseError& error) {
    CLI::App* parser = innermost_parsed(&program);
    // A mistyped option is named, rather than the required one that it leaves missing.
    const std::vector<std::string> extras = program.remaining(true);
    if (extras.empty()) throw InputError(fmt::format("{}; {}", printable(error.what()), advice_on(parser)));
    throw InputError(fmt::format("{} is not understood here; {}", quote(extras.front()),
                                 advice_on_extra(extras.front(), parser, commands)));
  }

  CLI::App* chosen = innermost_parsed(&program);
  if (!command_of.contains(chosen)) throw InputError("a command is missing; " + advice_on(chosen));
  const Arguments arguments(std::move(values));
  arguments.count("--seed");
  threads_from(arguments);
  command_of[chosen]->run(arguments);
}

}  // namespace parlor::cli
