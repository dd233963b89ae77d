// Trains the network that orders the solver's moves, in two steps that take turns. docs/connect4.md has the recipe.
//
//   connect4_trainer gather NODES SEED [NETWORK] > EXAMPLES
//   connect4_trainer fit STEPS SEED EXAMPLES... > NETWORK
//
// `gather` solves random openings with that network, or with none, and writes down how its searches went.
// `fit` trains a network from nothing, and says how well it forecasts examples that it was not shown.

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <memory>
#include <span>
#include <string_view>

#include "model.hpp"
#include "parlor/error.hpp"
#include "support/numbers.hpp"

namespace {

using namespace parlor;
using namespace parlor::connect4;

constexpr int kExamplesInAStep = 1024;
constexpr float kHighestRate = 0.005F, kStepsToWarmUp = 300;

template <class Item>
void read_onto(std::vector<Item>& items, const char* path) {
  const std::size_t bytes = std::filesystem::file_size(path), before = items.size();
  if (bytes == 0 || bytes % sizeof(Item) != 0) throw InputError(fmt::format("{} is not that kind of file", path));
  items.resize(before + bytes / sizeof(Item));
  std::ifstream file(path, std::ios::binary);
  if (!file.read(reinterpret_cast<char*>(&items[before]), static_cast<std::streamsize>(bytes))) {
    throw InputError(fmt::format("cannot read {}", path));
  }
}

template <class Item>
void write(const std::vector<Item>& items) {
  if (std::fwrite(items.data(), sizeof(Item), items.size(), stdout) != items.size() || std::fflush(stdout) != 0) {
    throw InputError("cannot write the result");
  }
}

void fit(Network& network, std::span<Example> examples, std::uint64_t steps, Random& random) {
  const auto model = std::make_unique<Model>(), slopes = std::make_unique<Model>();
  const auto optimiser = std::make_unique<Optimiser>();
  model->randomise(random);
  random.shuffle(examples);
  for (std::uint64_t step = 0, shown = 0; step < steps; ++step) {
    for (int each = 0; each < kExamplesInAStep; ++each, ++shown) {
      const bool mirrored = (shown / examples.size() + shown % examples.size()) % 2 == 0;
      model->add_slopes(examples[shown % examples.size()], mirrored, *slopes);
    }
    const auto done = static_cast<float>(step);
    optimiser->step(*model, *slopes,
                    kHighestRate * std::min(done / kStepsToWarmUp, 1.0F) * (1 - done / static_cast<float>(steps)));
  }
  model->round_into(network);
}

void report(const Network& network, std::span<const Example> examples) {
  double right = 0, loss = 0;
  for (const Example& example : examples) {
    const double odds = network.forecast(example.node(false), example.target)[Network::kOdds];
    const double for_the_result = (example.reached == 1 ? odds : -odds) / Network::kAnswerScale;
    right += for_the_result > 0 ? 1 : 0;
    loss += std::log1p(std::exp(-for_the_result));
  }
  const auto size = static_cast<double>(examples.size());
  fmt::print(stderr, "Of {} examples kept out, {:.1f}% are forecast rightly; log loss {:.4f}\n", examples.size(),
             100 * right / size, loss / size);
}

}  // namespace

int main(int argc, char** argv) try {
  const std::string_view task = argc > 3 ? argv[1] : "";
  if (task != "gather" && (task != "fit" || argc == 4)) {
    throw InputError("usage: connect4_trainer gather NODES SEED [NETWORK], or fit STEPS SEED EXAMPLES...");
  }
  Random random(parse_count(argv[3], "SEED"));
  const std::span files(argv + 4, argv + argc);
  std::vector<Network> networks(1);
  if (task == "gather") {
    for (const char* file : files) read_onto(networks, file);
    write(gather_examples(networks.back(), static_cast<std::int64_t>(parse_count(argv[2], "NODES")), random));
    return 0;
  }
  std::vector<Example> examples;
  for (const char* file : files) read_onto(examples, file);
  // The last ones, since examples from one opening are alike.
  const std::size_t shown = examples.size() - examples.size() / 50;
  fit(networks.back(), std::span(examples).first(shown), parse_count(argv[2], "STEPS"), random);
  report(networks.back(), std::span(examples).subspan(shown));
  write(networks);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
