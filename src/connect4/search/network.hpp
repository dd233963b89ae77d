#pragma once

#include <array>
#include <cstdint>
#include <cstring>

#include "connect4/search/features.hpp"

namespace parlor::connect4 {

// A small neural network that forecasts how a search will end and how long it will take. It only orders moves, so a
// wrong forecast costs time and never a score. It works in whole numbers, and so alike on every machine.
//
//   features -> a wide layer -> the narrow layer of the question's kind -> three answers
//
// network.bin is this structure as it lies in memory; bench/connect4/trainer writes it.
struct alignas(64) Network {
  static constexpr int kWide = 64, kNarrow = 16;
  // Weights are in these parts of one. The wide layer drops some bits, so that the narrow one's sums fit in 16.
  static constexpr int kScale = 64, kDroppedBits = 2, kNarrowScale = (kScale >> kDroppedBits) * kScale;
  static constexpr int kAnswerScale = kNarrowScale * kScale;
  static constexpr int kZero = 128;

  // All are logarithms: of the odds that the mover reaches the target, and of the nodes needed if not and if so.
  enum Answer : std::uint8_t { kOdds, kNodesIfNot, kNodesIfSo, kAnswers };
  using Forecast = std::array<std::int32_t, kAnswers>;  // times kAnswerScale

  using Narrow = std::array<std::int16_t, kNarrow>;
  struct alignas(32) Head {
    std::array<Narrow, kWide> weights;
    Narrow biases;
    std::array<Narrow, kAnswers> answer_weights;
    Forecast answer_biases;
  };

  std::array<std::array<std::uint8_t, kWide>, Features::kCount> weights;  // plus kZero
  std::array<Head, Features::kKinds> heads;

  static const Network& trained();

  Forecast forecast(const Node<Bitboard>& node, int target) const {
    const Head& head = heads[Features::kind_of(node, target)];
    const Narrow narrow = narrow_layer(head, wide_layer(node, target));
    Forecast answers = head.answer_biases;
    for (int answer = 0; answer < kAnswers; ++answer) {
      for (int unit = 0; unit < kNarrow; ++unit) answers[answer] += narrow[unit] * head.answer_weights[answer][unit];
    }
    return answers;
  }

 private:
  // Unsigned, so that a sum may wrap round on its way.
  using Sums = std::uint16_t __attribute__((vector_size(sizeof(Narrow))));
  static constexpr int kPairs = kWide / 2, kVectors = kPairs / kNarrow;

  struct Wide {
    std::array<std::int16_t, kPairs> even, odd;
  };

  static void add_to(Sums& sums, const void* terms, std::uint16_t times) {
    Sums loaded;
    std::memcpy(&loaded, terms, sizeof loaded);
    sums += loaded * times;
  }

  // Weights are added two to a lane. The odd ones are also added alone, and what is left over is the even ones' sum.
  Wide wide_layer(const Node<Bitboard>& node, int target) const {
    Sums pairs[kVectors]{}, odd[kVectors]{};
    std::uint16_t zeros = 0;
    Features::for_each(node, target, [&](int feature) {
      zeros += kZero;
#pragma GCC unroll 2
      for (int vector = 0; vector < kVectors; ++vector) {
        Sums loaded;
        std::memcpy(&loaded, &weights[feature][vector * sizeof(Sums)], sizeof loaded);
        pairs[vector] += loaded;
        odd[vector] += loaded >> 8;
      }
    });
    Wide wide;
#pragma GCC unroll 2
    for (int vector = 0; vector < kVectors; ++vector) {
      rectify(pairs[vector] - (odd[vector] << 8) - zeros, kDroppedBits, &wide.even[vector * kNarrow]);
      rectify(odd[vector] - zeros, kDroppedBits, &wide.odd[vector * kNarrow]);
    }
    return wide;
  }

  static Narrow narrow_layer(const Head& head, const Wide& wide) {
    Sums sums{};
    add_to(sums, &head.biases, 1);
#pragma GCC unroll 8
    for (int pair = 0; pair < kPairs; ++pair) {
      add_to(sums, &head.weights[2 * pair], wide.even[pair]);
      add_to(sums, &head.weights[2 * pair + 1], wide.odd[pair]);
    }
    Narrow narrow;
    rectify(sums, 0, narrow.data());
    return narrow;
  }

  // A sum below zero gives zero.
  static void rectify(const Sums& sums, int dropped_bits, std::int16_t* units) {
    const Sums kept = (sums & ((sums >> 15) - 1)) >> dropped_bits;
    std::memcpy(units, &kept, sizeof kept);
  }
};

}  // namespace parlor::connect4
