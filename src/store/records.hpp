#pragma once

#include <cstdint>
#include <string>

#include "support/money.hpp"

// What a profile holds. The store knows no rule of any game: what only a table can read is kept as text.
namespace parlor::store {

struct Bankroll {
  std::string table;
  Cents cash = 0;             // before the unfinished round, if there is one
  std::string unfinished;     // empty between rounds
  std::int64_t revision = 0;  // rises with every change
  // Over every round at this table, under earlier bankrolls too.
  std::int64_t wins = 0, pushes = 0, losses = 0;
  Cents wagered = 0, net = 0;

  std::int64_t rounds() const { return wins + pushes + losses; }
};

struct StoredRound {
  std::int64_t number = 0;  // from 1, given by the store
  std::string played_at;    // given by the store
  std::string table;
  std::string rules;
  Cents bet = 0, net = 0;
  Cents bankroll = 0;  // after the round
  int seat = 0;        // the profile's, among the record's seats
  std::string record;
};

struct StoredGame {
  std::int64_t number = 0;  // from 1, given by the store
  std::string played_at;    // given by the store
  std::string red, black;
  std::string start;   // the moves that it was set up with
  std::string moves;   // those included
  std::string result;  // "red", "black", "draw", "abandoned", or empty while it goes on

  friend bool operator==(const StoredGame&, const StoredGame&) = default;
};

struct DrillResult {
  int asked = 0;
  int missed = 0;
  int streak = 0;  // right answers since the last miss
};

}  // namespace parlor::store
