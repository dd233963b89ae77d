#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "parlor/error.hpp"

namespace parlor::blackjack {

enum class Move : std::uint8_t { kStand, kHit, kDouble, kSplit, kSurrender };

// What a player knows when it must choose. It may always stand.
struct Turn {
  std::vector<int> cards;  // values, with an ace as 11
  int total = 0;
  bool soft = false;
  int dealer = 0;  // the upcard's value, 2 to 11
  bool can_hit = false;
  bool can_double = false;
  bool can_split = false;
  bool can_surrender = false;
};

// A player with no memory. It is asked about every turn before play begins, on the caller's thread.
using Decide = std::function<Move(const Turn&)>;

struct Experiment {
  std::string rules = "casino";  // casino, arcade, classroom or the path of a rule file
  std::uint64_t rounds = 1'000'000;
  std::uint64_t seed = 1;
  unsigned threads = 0;  // 0 for all cores; the result is the same for any number
};

// In units of the first bet, for each round. A figure that too few rounds cannot give is NaN.
struct Performance {
  double ev;              // the mean gain in the rounds played
  double standard_error;  // of that mean
  double stddev;          // of one round's gain
  double exact_ev;        // the expected gain of a round from a full shoe, calculated
};

// `player` is what the program's --player takes: "basic", "stand-at:17", a chart file, or a program, which is run.
// Throws InputError.
Performance simulate_player(const std::string& player, const Experiment& experiment = {});

// Throws InputError, also for a move that is not allowed, and whatever `decide` throws.
Performance simulate_player(const Decide& decide, const Experiment& experiment = {});

}  // namespace parlor::blackjack
