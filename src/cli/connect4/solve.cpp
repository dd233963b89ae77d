#include <fmt/core.h>

#include <cstdio>
#include <nlohmann/json.hpp>

#include "cli/common_options.hpp"
#include "cli/connect4/search_monitor.hpp"
#include "cli/connect4/solver_options.hpp"
#include "lab/connect4_batch.hpp"
#include "parlor/error.hpp"
#include "support/text.hpp"
#include "support/text_file.hpp"

namespace parlor::cli {
namespace {

using PositionSource = std::function<std::optional<connect4::Moves>()>;

// The first word of each line of stdin. It reads no further than it must, so a program can ask and wait for an answer.
class PositionsOnStdin {
 public:
  std::optional<connect4::Moves> operator()() {
    while (const std::optional<std::string> line = read_line()) {
      const std::string text = decode_text(*line);
      const std::vector<std::string_view> words = split(trim(text));
      if (words.empty()) continue;
      try {
        return connect4::parse_moves(words.front());
      } catch (const InputError& error) {
        throw InputError(fmt::format("stdin, line {}: {}", number_, error.what()));
      }
    }
    return std::nullopt;
  }

 private:
  static constexpr std::size_t kLongestLine = 1 << 16;

  // Lines end in LF, CRLF or CR.
  std::optional<std::string> read_line() {
    int byte = std::getchar();
    if (byte == '\n' && after_return_) byte = std::getchar();
    if (byte == EOF) return std::nullopt;
    ++number_;
    std::string line;
    for (; byte != EOF && byte != '\n' && byte != '\r'; byte = std::getchar()) {
      if (byte == '\0') throw InputError(fmt::format("stdin, line {}: this is not UTF-8 text; save it so", number_));
      if (line.size() == kLongestLine) {
        throw InputError(fmt::format("stdin, line {}: a line may have at most {} bytes", number_, kLongestLine));
      }
      line += static_cast<char>(byte);
    }
    after_return_ = byte == '\r';
    return line;
  }

  std::uint64_t number_ = 0;
  bool after_return_ = false;
};

PositionSource positions_from(const Arguments& arguments) {
  std::vector<connect4::Moves> given;
  for (const std::string& text : arguments.all("MOVES")) given.push_back(connect4::parse_moves(text));
  if (given.empty()) return PositionsOnStdin();
  return [given, index = std::size_t{0}]() mutable {
    return index < given.size() ? std::optional(given[index++]) : std::nullopt;
  };
}

void run_connect4_solve(const Arguments& arguments) {
  const connect4::Solver solver(solver_settings_from(arguments));
  const bool weak = arguments.has("--weak");
  const bool as_json = arguments.has("--json");
  Json positions = Json::array();
  std::uint64_t nodes = 0;
  {
    SearchMonitor monitor("Solving");
    const connect4::Watch watch = monitor.watch();
    const auto solve = [&](const connect4::Position& position) {
      return weak ? solver.outcome(position, watch) : solver.score(position, watch);
    };
    const auto report = [&](const connect4::Moves& moves, int score) {
      if (as_json) return positions.push_back({{"moves", connect4::format_moves(moves)}, {"score", score}});
      monitor.print(fmt::format("{} {}\n", connect4::format_moves(moves), score));
    };
    lab::run_batch({positions_from(arguments), solve, report}, threads_from(arguments));
    nodes = monitor.nodes();
  }
  if (as_json) print_json({{"positions", positions}});
  if (arguments.has("--stats")) fmt::print(stderr, "nodes {}\n", nodes);
}

const Registration kConnect4Solve({
    .path = "connect4 solve",
    .summary = "Print the exact score of each position, for the side to move",
    .options = std::vector<Option>{{"MOVES", "",
                                    "Positions, such as 4453 or -; without any, one from each line of stdin",
                                    Option::Kind::kValues},
                                   flag("--weak", "Find only 1, 0 or -1 for a win, a draw or a loss, which is quicker"),
                                   flag("--stats", "At the end, print on stderr how many positions were searched"),
                                   threads_option(),
                                   json_option()} +
               solver_options(),
    .examples = {"parlor connect4 solve 4453 44444", "parlor connect4 solve --weak < positions.txt"},
    .run = run_connect4_solve,
});

}  // namespace
}  // namespace parlor::cli
