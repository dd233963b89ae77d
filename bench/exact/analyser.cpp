// Times the exact analyser on one core, in processor time and without the program's start-up.
//
//   exact_bench [PEER COMMAND]
//
// A peer analyses the casino game (six decks, S17, DAS, late surrender, resplits to four hands) and prints the
// milliseconds that took and the game's value. Its runs alternate with Parlor's, so that both meet the same load.
#include <fmt/core.h>
#include <hwy/targets.h>
#include <sys/resource.h>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <functional>
#include <stdexcept>
#include <vector>

#include "blackjack/exact/analysis.hpp"
#include "blackjack/exact/best_chart.hpp"

namespace {

using namespace parlor::blackjack;

constexpr int kRuns = 15;

double milliseconds_for(const std::function<void()>& job) {
  const std::clock_t start = std::clock();
  job();
  return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

double median(std::vector<double> numbers) {
  std::ranges::sort(numbers);
  return numbers[numbers.size() / 2];
}

double median_milliseconds(const std::function<void()>& job) {
  std::vector<double> times(kRuns);
  std::ranges::generate(times, [&] { return milliseconds_for(job); });
  return median(times);
}

void analyse_casino() { game_value({}, Composition(Rules())); }

struct PeerRun {
  double milliseconds = 0, value = 0;
};

PeerRun run_peer(const char* command) {
  PeerRun run;
  FILE* output = popen(command, "r");
  const bool understood = output != nullptr && std::fscanf(output, "%lf %lf", &run.milliseconds, &run.value) == 2;
  if (!understood || pclose(output) != 0)
    throw std::runtime_error("the peer must print its milliseconds and its value");
  return run;
}

void compare_with_peer(const char* command) {
  std::vector<double> theirs, ratios;
  PeerRun run;
  for (int turn = 0; turn < kRuns; ++turn) {
    run = run_peer(command);
    theirs.push_back(run.milliseconds);
    ratios.push_back(run.milliseconds / median_milliseconds(analyse_casino));
  }
  fmt::print("peer: {:.1f} ms, value {:.10f}; Parlor is {:.1f} times as fast ({:.1f} to {:.1f})\n", median(theirs),
             run.value, median(ratios), std::ranges::min(ratios), std::ranges::max(ratios));
}

void time_instruction_sets() {
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    fmt::print("analysis with {}: {:.2f} ms\n", hwy::TargetName(target), median_milliseconds(analyse_casino));
  }
  hwy::SetSupportedTargetsForTest(0);
}

void time_advice() {
  const Rules rules;
  std::vector<double> times;
  for (const Situation& situation : situations(rules)) {
    if (situation.hand.size() > 2 || situation.allowed != allowed_actions(rules, situation.hand, situation.upcard))
      continue;
    times.push_back(milliseconds_for([&] { advise(rules, Composition(rules), situation); }));
  }
  fmt::print("advice on each of {} first hands: median {:.3f} ms, slowest {:.3f} ms\n", times.size(), median(times),
             std::ranges::max(times));
}

}  // namespace

int main(int argc, char** argv) try {
  fmt::print("first analysis, which builds the tables: {:.2f} ms\n", milliseconds_for(analyse_casino));
  fmt::print("value: {:.10f}\n", game_value({}, Composition(Rules())));
  time_instruction_sets();
  time_advice();
  fmt::print("best chart: {:.1f} ms\n", median_milliseconds([] { best_chart({}); }));
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  fmt::print("peak memory: {:.1f} MiB\n", usage.ru_maxrss / 1024.0);
  if (argc > 1) compare_with_peer(argv[1]);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
