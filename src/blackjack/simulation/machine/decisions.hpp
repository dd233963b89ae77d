#pragma once

#include <array>
#include <map>
#include <vector>

#include "blackjack/simulation/plan.hpp"

namespace parlor::blackjack {

// Gives equal things equal numbers, counting from zero.
template <class Thing>
class Numbering {
 public:
  int number_of(const Thing& thing) {
    const auto [entry, is_new] = numbers_.try_emplace(thing, static_cast<int>(things_.size()));
    if (is_new) things_.push_back(thing);
    return entry->second;
  }
  const std::vector<Thing>& things() const { return things_; }

 private:
  std::map<Thing, int> numbers_;
  std::vector<Thing> things_;
};

// One entrant's decisions, as the making of a machine needs them.
class Decisions {
 public:
  struct FromCount {
    int count;
    Action action;
  };

  // Decisions on hands of more than `longest_hand` cards are left to the referee.
  Decisions(const Plan& plan, const Entrant& entrant, int longest_hand)
      : plan_(plan), entrant_(entrant), longest_hand_(longest_hand) {}

  // Each action that is taken at some count, in rising order of counts. Empty if it is left to the referee.
  std::vector<FromCount> at(const Situation& situation) const;

  // Equal for hands that are about to draw and will be played alike to the same totals.
  // It spares exploring each of the thousands of hands against each hole card.
  int future_of(const Hand& hand, int upcard) { return future_of(Holdings::all().number_of(hand), upcard); }

 private:
  // What a hand does after a card: its total if it may stand, its future if it may draw, and whether the count decides.
  using Continuation = std::array<int, 3>;

  int future_of(int holding, int upcard);

  const Plan& plan_;
  const Entrant& entrant_;
  int longest_hand_;
  std::vector<int> known_futures_ = std::vector<int>(Holdings::all().size() * kValues);
  Numbering<std::array<Continuation, kValues>> futures_;
};

}  // namespace parlor::blackjack
