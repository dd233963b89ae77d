// Fits the weights of the solver's move ordering, and prints them as src/connect4/search/weights.hpp has them.
//
//   connect4_tuner plain|forecast [STEPS [SEED]] < POSITIONS
//
// It fits the plain weights, or those that go with the network's forecasts. Each line of POSITIONS starts with moves on
// the standard board. The method is SPSA: every step moves all the weights a little one way or the other, solves a few
// positions both ways, and follows the way that took fewer nodes. Every fifth position is kept out of that, to show
// whether the gain is real.

#include <fmt/core.h>

#include <cmath>
#include <iostream>
#include <span>
#include <string>
#include <vector>

#include "connect4/search/boards.hpp"
#include "connect4/search/searcher.hpp"
#include "narrowing.hpp"
#include "parlor/error.hpp"
#include "parlor/random.hpp"
#include "support/numbers.hpp"

namespace {

using namespace parlor;
using namespace parlor::connect4;

constexpr int kPositionsInAStep = 8;
constexpr double kRate = 2;
constexpr std::size_t kTableBytes = std::size_t{8} << 20;

constexpr std::pair<const char*, LineWeight MoveWeights::*> kLineFields[] = {
    {"own_line", &MoveWeights::own_line},
    {"own_line_begun", &MoveWeights::own_line_begun},
    {"their_line", &MoveWeights::their_line},
    {"their_line_begun", &MoveWeights::their_line_begun},
    {"their_line_half_done", &MoveWeights::their_line_half_done}};
constexpr std::pair<const char*, int MoveWeights::*> kMoveFields[] = {
    {"threat_to_block", &MoveWeights::threat_to_block},
    {"threat", &MoveWeights::threat},
    {"threat_next_up", &MoveWeights::threat_next_up},
    {"threat_in_own_row", &MoveWeights::threat_in_own_row},
    {"stacked_threats", &MoveWeights::stacked_threats},
    {"spends_own_threat", &MoveWeights::spends_own_threat},
    {"nears_own_threat", &MoveWeights::nears_own_threat},
    {"fills_column", &MoveWeights::fills_column},
    {"central", &MoveWeights::central},
    {"good_odds", &MoveWeights::good_odds},
    {"long_proof", &MoveWeights::long_proof}};
constexpr int kForecastFields = 2;  // the last ones

// How far each weight is from today's, in units of a nudge that is just enough to be felt.
using Shifts = std::vector<double>;
constexpr std::size_t kShifts = 2 * (2 * std::size(kLineFields) + std::size(kMoveFields));

struct TrialBoard : StandardBoard {
  bool forecasting;  // which of the weights are on trial
  MoveWeights attack = StandardBoard::weights(true, forecasting), defence = StandardBoard::weights(false, forecasting);

  TrialBoard(bool with_forecasts, const Shifts& shifts) : forecasting(with_forecasts) {
    auto shift = shifts.begin();
    const auto moved = [&](int weight, double nudge) {
      return static_cast<int>(std::lround(weight + nudge * *shift++));
    };
    for (MoveWeights* side : {&attack, &defence}) {
      for (const auto& [name, field] : kLineFields) {
        const auto across = static_cast<std::int8_t>(moved((side->*field).across, 2));
        side->*field = {across, static_cast<std::int8_t>(moved((side->*field).vertical, 4))};
      }
      for (const auto& [name, field] : kMoveFields)
        side->*field = moved(side->*field, 3 + std::abs(side->*field) / 5.0);
    }
  }

  const MoveWeights& weights(bool attacking, bool with_forecasts) const {
    if (with_forecasts != forecasting) return StandardBoard::weights(attacking, with_forecasts);
    return attacking ? attack : defence;
  }
};

[[gnu::flatten]] int expand(Searcher<TrialBoard>& searcher, const Searcher<TrialBoard>::Branch& branch, int target) {
  return searcher.search<expand>(branch, target);
}

// From empty tables.
std::uint64_t nodes_to_solve(const TrialBoard& board, const Position& position) {
  const TranspositionTable table(kTableBytes), scratch(kScratchBytes);
  const SearchWatch watch;
  const std::atomic<int> no_spare_threads = 0;
  Errand errand{watch, no_spare_threads, kEndless};
  Searcher searcher(board, table, scratch, errand, 0);
  narrow_from_a_draw(searcher, position, expand);
  return searcher.nodes();
}

// The mean logarithm, so that no one hard position decides.
double cost(const TrialBoard& board, std::span<const Position> positions) {
  double sum = 0;
  for (const Position& position : positions) sum += std::log(1000.0 + nodes_to_solve(board, position));
  return sum / positions.size();
}

void step(bool forecasting, Shifts& shifts, const std::vector<Position>& positions, Random& random) {
  std::vector<Position> some(kPositionsInAStep);
  for (Position& position : some) position = positions[random.below(positions.size())];
  Shifts ways(kShifts), one = shifts, other = shifts;
  for (std::size_t index = 0; index < kShifts; ++index) {
    ways[index] = random.below(2) == 0 ? 1 : -1;
    one[index] += ways[index];
    other[index] -= ways[index];
  }
  const double slope = (cost({forecasting, one}, some) - cost({forecasting, other}, some)) / 2;
  for (std::size_t index = 0; index < kShifts; ++index) shifts[index] -= kRate * slope * ways[index];
}

void print(bool forecasting, const char* side, const MoveWeights& weights) {
  fmt::print("inline constexpr MoveWeights k{}{} = {{\n", forecasting ? "Forecast" : "", side);
  for (const auto& [name, field] : kLineFields) {
    fmt::print("    .{} = {{{}, {}}},\n", name, +(weights.*field).across, +(weights.*field).vertical);
  }
  for (const auto& [name, field] :
       std::span(kMoveFields).first(std::size(kMoveFields) - (forecasting ? 0 : kForecastFields))) {
    fmt::print("    .{} = {},\n", name, weights.*field);
  }
  fmt::print("}};\n\n");
}

}  // namespace

int main(int argc, char** argv) try {
  const std::string which = argc > 1 ? argv[1] : "";
  if (which != "plain" && which != "forecast") throw InputError("say which weights to fit: plain or forecast");
  const bool forecasting = which == "forecast";
  std::vector<Position> fitted, kept_out;
  for (std::string line; std::getline(std::cin, line);) {
    const Position position(parse_moves(line.substr(0, line.find(' '))));
    if (position.over() || position.can_win_at_once()) continue;
    (fitted.size() > 4 * kept_out.size() ? kept_out : fitted).push_back(position);
  }
  if (kept_out.empty()) throw InputError("stdin needs two positions or more that are not won at once");

  Random random(argc > 3 ? parse_count(argv[3], "SEED") : 1);
  Shifts shifts(kShifts);
  const double before = cost({forecasting, shifts}, kept_out);
  for (auto steps = argc > 2 ? parse_count(argv[2], "STEPS") : 500; steps > 0; --steps) {
    step(forecasting, shifts, fitted, random);
  }
  const TrialBoard board(forecasting, shifts);
  print(forecasting, "Attack", board.attack);
  print(forecasting, "Defence", board.defence);
  fmt::print("// The {} positions kept out take {:.3f} of the nodes that they did.\n", kept_out.size(),
             std::exp(cost(board, kept_out) - before));
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
