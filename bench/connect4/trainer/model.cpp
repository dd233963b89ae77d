#include "model.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <span>

namespace parlor::connect4 {
namespace {

// The error is the log loss of the odds, plus this share of half the squared error of the nodes' logarithm.
constexpr float kShareOfNodes = 0.15F;
constexpr int kMostFeatures = 192;

template <std::size_t kSize>
void add_to(std::array<float, kSize>& __restrict sums, const std::array<float, kSize>& terms, float times = 1) {
  for (std::size_t index = 0; index < kSize; ++index) sums[index] += times * terms[index];
}

template <std::size_t kSize>
float dot(const std::array<float, kSize>& one, const std::array<float, kSize>& other) {
  return std::inner_product(one.begin(), one.end(), other.begin(), 0.0F);
}

std::span<float> numbers_of(Model& model) { return {reinterpret_cast<float*>(&model), sizeof model / sizeof(float)}; }

template <class Whole>
void round_to(Whole& whole, float real, int scale) {
  using Limits = std::numeric_limits<Whole>;
  whole =
      static_cast<Whole>(std::clamp<long>(std::lround(real * static_cast<float>(scale)), Limits::min(), Limits::max()));
}

}  // namespace

void Model::randomise(Random& random) {
  const auto fill = [&](auto& rows, float most) {
    for (auto& row : rows) {
      for (float& weight : row) weight = most * (static_cast<float>(random.below(2001)) / 1000 - 1);
    }
  };
  fill(weights, 0.05F);
  fill(heads[0].weights, 0.3F);
  fill(heads[0].answer_weights, 0.3F);
  heads[0].biases.fill(0.2F);
  heads.fill(heads[0]);
}

void Model::add_slopes(const Example& example, bool mirrored, Model& slopes) const {
  const Node<Bitboard> node = example.node(mirrored);
  std::array<int, kMostFeatures> room;
  std::size_t size = 0;
  Features::for_each(node, example.target, [&](int feature) { room[size++] = feature; });
  const std::span features(room.data(), size);
  const int kind = Features::kind_of(node, example.target);
  const Head& head = heads[kind];

  Wide wide{};
  for (const int feature : features) add_to(wide, weights[feature]);
  for (float& unit : wide) unit = std::max(unit, 0.0F);
  Narrow narrow;
  for (int unit = 0; unit < Network::kNarrow; ++unit) {
    narrow[unit] = std::max(head.biases[unit] + dot(head.weights[unit], wide), 0.0F);
  }
  const auto answer = [&](int which) { return head.answer_biases[which] + dot(head.answer_weights[which], narrow); };

  Head& head_slopes = slopes.heads[kind];
  Narrow narrow_errors{};
  const auto blame = [&](int which, float error) {
    head_slopes.answer_biases[which] += error;
    add_to(head_slopes.answer_weights[which], narrow, error);
    add_to(narrow_errors, head.answer_weights[which], error);
  };
  blame(Network::kOdds, 1 / (1 + std::exp(-answer(Network::kOdds))) - example.reached);
  const int nodes = example.reached == 1 ? Network::kNodesIfSo : Network::kNodesIfNot;
  blame(nodes, kShareOfNodes * (answer(nodes) - example.log_nodes));

  Wide wide_errors{};
  for (int unit = 0; unit < Network::kNarrow; ++unit) {
    if (narrow[unit] == 0) continue;
    head_slopes.biases[unit] += narrow_errors[unit];
    add_to(head_slopes.weights[unit], wide, narrow_errors[unit]);
    add_to(wide_errors, head.weights[unit], narrow_errors[unit]);
  }
  for (int unit = 0; unit < Network::kWide; ++unit) wide_errors[unit] = wide[unit] > 0 ? wide_errors[unit] : 0;
  for (const int feature : features) add_to(slopes.weights[feature], wide_errors);
}

void Model::round_into(Network& network) const {
  for (int feature = 0; feature < Features::kCount; ++feature) {
    for (int unit = 0; unit < Network::kWide; ++unit) {
      round_to(network.weights[feature][unit], weights[feature][unit] + float{Network::kZero} / Network::kScale,
               Network::kScale);
    }
  }
  for (int kind = 0; kind < Features::kKinds; ++kind) {
    const Head& real = heads[kind];
    Network::Head& whole = network.heads[kind];
    for (int unit = 0; unit < Network::kNarrow; ++unit) {
      for (int from = 0; from < Network::kWide; ++from) {
        round_to(whole.weights[from][unit], real.weights[unit][from], Network::kScale);
      }
      round_to(whole.biases[unit], real.biases[unit], Network::kNarrowScale);
      for (int answer = 0; answer < Network::kAnswers; ++answer) {
        round_to(whole.answer_weights[answer][unit], real.answer_weights[answer][unit], Network::kScale);
      }
    }
    for (int answer = 0; answer < Network::kAnswers; ++answer) {
      round_to(whole.answer_biases[answer], real.answer_biases[answer], Network::kAnswerScale);
    }
  }
}

void Optimiser::step(Model& model, Model& slopes, float rate) {
  constexpr float kDecay = 0.03F, kLeastSquare = 1e-4F;
  constexpr float kHeaviest = 127.0F / Network::kScale;
  const std::span weights = numbers_of(model), means = numbers_of(means_), squares = numbers_of(mean_squares_);
  for (std::size_t index = 0; const float slope : numbers_of(slopes)) {
    means[index] += 0.1F * (slope - means[index]);
    squares[index] += 0.005F * (slope * slope - squares[index]);
    const float change = means[index] / std::sqrt(squares[index] + kLeastSquare) + kDecay * weights[index];
    weights[index] = std::min(std::max(weights[index] - rate * change, -kHeaviest), kHeaviest);
    ++index;
  }
  std::ranges::fill(numbers_of(slopes), 0);
}

}  // namespace parlor::connect4
