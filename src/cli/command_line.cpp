#include "cli/command_line.hpp"

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include "cli/terminal/interrupt.hpp"
#include "cli/terminal/screen.hpp"
#include "host/machine.hpp"
#include "host/terminal.hpp"
#include "lab/report/ink.hpp"
#include "parlor/error.hpp"
#include "support/text.hpp"

namespace parlor::embedded {
std::string_view notices();
}  // namespace parlor::embedded

namespace parlor::cli {
namespace {

const std::map<std::string, std::string> kGroupSummaries = {
    {"blackjack", "Play, simulate and analyse blackjack"},
    {"cards", "Shuffle, deal and compare playing cards"},
    {"class", "Look after the classes that serve keeps"},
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

// A second value would silently replace the first. Only a rule may be overridden so, as in a script's own defaults.
std::string one_value(const Option& option, const CLI::results_t& given) {
  const auto other = std::ranges::find_if(given, [&](const std::string& each) { return each != given.back(); });
  if (other == given.end()) return given.back();
  const std::string clash =
      fmt::format("--{} is given both as {} and as {}", option.name, quote(*other), quote(given.back()));
  if (option.heading != "Rules") throw InputError(clash + "; keep one");
  fmt::print(stderr, "{}; the last counts.\n", clash);
  return given.back();
}

void add_option(CLI::App& parser, const Option& option, Json& fields) {
  const std::string& key = option.name;
  const std::string name = as_flag(key, ""), help = worded(option.help, as_flag);
  CLI::Option* added = nullptr;
  if (option.kind == Option::Kind::kFlag) {
    added = parser.add_flag_callback(
        name, [&fields, key] { fields[key] = true; }, help);
  } else if (option.kind == Option::Kind::kSwitch) {
    const auto keep = [&fields, key](std::int64_t last) { fields[key] = last > 0; };
    added = parser.add_flag_function(fmt::format("{},!--no-{}", name, key), keep, help)->take_last();
  } else {
    const auto keep = [&fields, &parser, option, name](const CLI::results_t& given) {
      for (const std::string& value : given) {
        if (!value.starts_with("--") || parser.get_option_no_throw(value.substr(0, value.find('='))) == nullptr)
          continue;
        throw InputError(fmt::format("{} needs a value, and {} is another option", name, quote(value)));
      }
      fields[option.name] = option.kind == Option::Kind::kValues ? Json(given) : Json(one_value(option, given));
      return true;
    };
    const bool has_two_flags = !option.alias.empty() && !option.positional() && option.kind == Option::Kind::kValue;
    added = parser.add_option(has_two_flags ? name + ",--" + option.alias : name, keep, help)
                ->type_name(option.value_name)
                ->take_all();
    if (option.kind == Option::Kind::kValues) added->expected(1, -1)->allow_extra_args();
  }
  added->group(option.heading)->required(option.needed);
}

// Every command takes these, so that a script can always give them. Help leaves them out where they do nothing.
Options with_common_options(Options options) {
  for (const Option& common : under("", {seed_option(), threads_option()})) {
    if (std::ranges::count(options, common.name, &Option::name) == 0) options.push_back(common);
  }
  return options;
}

Origin terminal() {
  return {.threads = host::cores(),
          .wording = as_flag,
          .remark = [](const std::string& news) { std::fprintf(stderr, "%s\n", news.c_str()); },
          .interrupted = interrupted};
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
    return wrapped(option->get_description(), std::max(host::terminal_width() - kNameColumns, kNameColumns));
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
  program.add_flag_callback(
      "--licences,--licenses", [] { throw CLI::CallForVersion(std::string(embedded::notices()), 0); },
      "Print the notices of the works that Parlor contains");
  program.require_subcommand(0, 1)->footer(examples_under("", commands));
  program.formatter(std::make_shared<HelpFormatter>());

  Json fields = Json::object();
  std::map<CLI::App*, const Command*> command_of;
  for (const Command& command : commands) {
    CLI::App* parser = parser_for(program, command.path, commands)->description(command.summary);
    command_of[parser] = &command;
    // Adding every command's options would take longer than most jobs do.
    if (std::ranges::count(words, parser->get_name()) == 0) continue;
    for (const Option& option : with_common_options(command.options)) add_option(*parser, option, fields);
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
  const Command& command = *command_of[chosen];
  const Request request(std::move(fields), with_common_options(command.options), terminal());
  request.count("seed");
  request.threads();
  command.run(request);
}

}  // namespace parlor::cli
