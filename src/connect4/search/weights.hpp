#pragma once

#include <cstdint>
#include <initializer_list>
#include <utility>

#include "connect4/lines.hpp"

namespace parlor::connect4 {

// The worth of each line through the cell played.
struct LineWeight {
  constexpr LineWeight(std::int8_t any_other, std::int8_t upright)
      : across(any_other),
        vertical(upright),
        lanes{in_bytes(upright), in_bytes(across), in_bytes(across), in_bytes(across)} {}

  std::int8_t across, vertical;
  Lines<Bitboard>::Lanes lanes;  // repeated for all columns

 private:
  static constexpr Bitboard in_bytes(std::int8_t weight) {
    return 0x0101'0101'0101'0101U * static_cast<std::uint8_t>(weight);
  }
};

// What makes a move promising. Fitted to lower the node count on the standard board: see bench/connect4/tuner.cpp.
struct MoveWeights {
  LineWeight own_line, own_line_begun, their_line, their_line_begun, their_line_half_done;
  int threat_to_block, threat, threat_next_up, threat_in_own_row, stacked_threats;
  int spends_own_threat, nears_own_threat, fills_column, central;
  int good_odds, long_proof;  // as the network forecasts them

  // The four lines through a cell in one direction are added up in a byte. A line is empty, or begun by one side.
  constexpr bool fit_in_bytes() const {
    for (const auto part : {&LineWeight::across, &LineWeight::vertical}) {
      const std::int8_t own = own_line.*part, theirs = their_line.*part;
      const int theirs_begun = theirs + their_line_begun.*part;
      for (const int line :
           {own + theirs, own + own_line_begun.*part, theirs_begun, theirs_begun + their_line_half_done.*part}) {
        if (!std::in_range<std::int8_t>(4 * line)) return false;
      }
    }
    return true;
  }
};

inline constexpr MoveWeights kAttack = {
    .own_line = {4, -1},
    .own_line_begun = {12, 16},
    .their_line = {6, -5},
    .their_line_begun = {10, 0},
    .their_line_half_done = {2, -13},
    .threat_to_block = 176,
    .threat = 75,
    .threat_next_up = 93,
    .threat_in_own_row = 57,
    .stacked_threats = 37,
    .spends_own_threat = -74,
    .nears_own_threat = 40,
    .fills_column = 22,
    .central = 9,
};

inline constexpr MoveWeights kDefence = {
    .own_line = {4, 4},
    .own_line_begun = {13, 14},
    .their_line = {8, 0},
    .their_line_begun = {18, 0},
    .their_line_half_done = {4, -18},
    .threat_to_block = 269,
    .threat = 62,
    .threat_next_up = 69,
    .threat_in_own_row = 60,
    .stacked_threats = 24,
    .spends_own_threat = -75,
    .nears_own_threat = 0,
    .fills_column = 26,
    .central = 11,
};

// For a search that is deep enough to ask the network.
inline constexpr MoveWeights kForecastAttack = {
    .own_line = {8, 4},
    .own_line_begun = {15, 13},
    .their_line = {6, -17},
    .their_line_begun = {11, -3},
    .their_line_half_done = {5, -5},
    .threat_to_block = 94,
    .threat = 98,
    .threat_next_up = 83,
    .threat_in_own_row = 27,
    .stacked_threats = 22,
    .spends_own_threat = -112,
    .nears_own_threat = 27,
    .fills_column = 17,
    .central = 4,
    .good_odds = 43,
    .long_proof = -121,
};

inline constexpr MoveWeights kForecastDefence = {
    .own_line = {5, -5},
    .own_line_begun = {13, 11},
    .their_line = {9, -3},
    .their_line_begun = {15, -8},
    .their_line_half_done = {7, -14},
    .threat_to_block = 4,
    .threat = 93,
    .threat_next_up = 86,
    .threat_in_own_row = 30,
    .stacked_threats = -3,
    .spends_own_threat = -89,
    .nears_own_threat = 6,
    .fills_column = 16,
    .central = 12,
    .good_odds = 61,
    .long_proof = -120,
};

static_assert(kAttack.fit_in_bytes() && kDefence.fit_in_bytes());
static_assert(kForecastAttack.fit_in_bytes() && kForecastDefence.fit_in_bytes());

}  // namespace parlor::connect4
