#pragma once

#include <string_view>

#include "tables/blackjack/sitting_view.hpp"
#include "tables/refusal.hpp"

namespace parlor::tables {

// A visit to a blackjack table: short text commands in, views out. The terminal and the page both play through it.
//
//   bet AMOUNT   the bettor's bet; `bet` alone repeats the last one
//   leave        the bettor leaves the table
//   deal         the next round in the classroom
//   hit, draw, stand, double, split, surrender, insure, decline
class BlackjackSitting {
 public:
  // Throws InputError.
  explicit BlackjackSitting(const TableSetup& setup);

  // Throws Refusal, with a message for the player. Whatever it throws, nothing has changed.
  void play(std::string_view command);

  BlackjackView view() const;

 private:
  Table table_;
  std::uint64_t step_ = 0;
};

}  // namespace parlor::tables
