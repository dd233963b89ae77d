#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "blackjack/simulation/machine/courses.hpp"
#include "blackjack/simulation/tally.hpp"

namespace parlor::blackjack {

// Tables by which a LoneWindow plays nearly every round of a seat that has the dealer to itself.
struct LoneSeat {
  static constexpr int kOpenings = 2 * kTriples;
  static constexpr int kBinsAtCount = 256;

  // Whether its index plays lie close enough together for an opening's place to fit in 16 bits.
  static bool suits(const SeatMachine& seat);

  LoneSeat(const Plan& plan, const SeatMachine& seat);

  // The seat plays no differently at counts beyond these.
  int lowest_count, highest_count;
  // Those of the seat's machine, at each of those counts.
  std::vector<SeatMachine::State> opening_states;
  std::vector<Courses::Move> openings;
  Courses::Tables courses;

  // An opening of kFirstSplit or more is a split, known by each hand's steps after each second card.
  static constexpr int kFirstSplit = 128;
  using Split = std::array<std::array<SeatMachine::StepRow, kValues>, 2>;
  std::vector<Split> splits;

  // What an ace adds to the dealer's hard total, less one, if the dealer then stands.
  alignas(16) std::array<std::uint8_t, kLowestDealersEnd - 1> dealers_ace{};
  // All ones for each ending that does.
  ByteTable makes_dealer_play;

  // A round's bin is that of its outcome, plus the upcard's value less one, plus kBinsAtCount for each count from the
  // lowest if there is a counter. The first outcome stands for none.
  ByteTable outcome_bins;  // by the seat's ending times DealerMachine::kEnds, plus the dealer's
  // The same for one hand or two, by their endings as the seat's machine numbers them.
  struct BinsByDealer {
    std::array<std::uint8_t, DealerMachine::kEnds> bins;
    bool makes_dealer_play;
  };
  using BinsByEnding = std::array<BinsByDealer, SeatMachine::kMostEndings>;
  BinsByEnding hand_bins{};
  std::array<BinsByEnding, SeatMachine::kMostEndings> split_bins{};
  std::vector<Outcome> outcomes = {Outcome{.hands = 0}};
  std::vector<Sample> gains;  // by bin
};

}  // namespace parlor::blackjack
