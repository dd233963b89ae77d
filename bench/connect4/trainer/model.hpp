#pragma once

#include <array>

#include "examples.hpp"

namespace parlor::connect4 {

// A Network in real numbers, which can learn.
struct alignas(64) Model {
  using Wide = std::array<float, Network::kWide>;
  using Narrow = std::array<float, Network::kNarrow>;

  struct alignas(64) Head {
    std::array<Wide, Network::kNarrow> weights;
    Narrow biases;
    std::array<Narrow, Network::kAnswers> answer_weights;
    std::array<float, Network::kAnswers> answer_biases;
  };

  std::array<Wide, Features::kCount> weights;
  std::array<Head, Features::kKinds> heads;

  void randomise(Random& random);
  // Adds to `slopes` how this example's error changes with each weight.
  void add_slopes(const Example& example, bool mirrored, Model& slopes) const;
  void round_into(Network& network) const;
};

// Moves a model's weights down their slopes by AdamW: Loshchilov and Hutter, "Decoupled weight decay regularization".
class Optimiser {
 public:
  // It clears the slopes.
  void step(Model& model, Model& slopes, float rate);

 private:
  Model means_{}, mean_squares_{};
};

}  // namespace parlor::connect4
