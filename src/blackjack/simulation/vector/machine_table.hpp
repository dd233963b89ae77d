#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "blackjack/simulation/refereed_table.hpp"
#include "blackjack/simulation/vector/counted_batch.hpp"
#include "blackjack/simulation/vector/round_bins.hpp"

namespace parlor::blackjack {

using LaneSamples = Row<Sample>;

// Plays any rounds of any table: each seat by its machine, then the dealer, then the payoffs. It takes one seat through
// all the rounds before the next, since rounds of different shoes do not wait for each other and so overlap in the
// processor. It hands the referee the few that the machines cannot settle, such as one in which the shoe runs out.
class MachineTable {
 public:
  MachineTable(const Plan& plan, const Machines& machines, int first_entrant, CountedBatch& batch, Tally& tally);

  // Plays a round from each start, whose row must be ready, and notes in its lane where the next would start:
  // past the end of any shoe, if the counter leaves instead.
  void play(std::span<const Spot> starts, Row<Spot>& next_starts);
  // The same for one round, which gives where the next would start.
  Spot play_one(Spot start);
  // The same, but quicker, at a table that has one seat.
  Spot play_alone(Spot start);

  // What each entrant has made in each lane, for the caller to take.
  std::span<LaneSamples> made() { return made_; }
  RoundBins& bins(int entrant) { return bins_[entrant]; }
  // Moves the rounds that were binned into the tally.
  void flush();

 private:
  // A seat's finished hands, a byte for each ending.
  using Endings = std::uint32_t;

  struct RoundInPlay {
    Spot start, next;
    std::uint16_t opening;  // the upcard's and the hole card's part of it
    std::uint8_t upcard, hole, dealers_end;
    bool dealer_plays, for_referee;
    std::array<Endings, kMostSeats> endings;
  };

  // Who sits where when each entrant has some number of hands.
  struct Seating {
    int seats = 0;
    std::array<const SeatMachine*, kMostSeats> machines{};
  };

  Triple triple_at(std::size_t spot) const { return triple_from(&cards_[spot]); }
  void play_with_hands(int hands, std::span<const Spot> starts, Row<Spot>& next_starts);
  void deal(Spot start, int seats, RoundInPlay& round) const;
  void play_seat(const Seating& seating, int index, std::span<RoundInPlay> rounds) const;
  Endings play_on(const SeatMachine& seat, SeatMachine::State state, int seats, RoundInPlay& round) const;
  void play_dealer(RoundInPlay& round) const;
  void pay(int entrant, int hands, std::span<const RoundInPlay> rounds);
  Spot referee(Spot start);

  const Plan& plan_;
  const DealerMachine& dealer_;
  CountedBatch& batch_;
  const std::uint8_t* cards_;
  RefereedTable referee_;
  int others_;
  int most_hands_;
  std::array<Seating, kMostSeats + 1> seatings_;  // by hands
  std::array<Stake, kCounts + 1> stakes_{};       // with no hands where the counter leaves, or the count is unknown
  Row<int> counts_;                               // at the start of each lane's round
  std::vector<RoundBins> bins_;                   // by entrant
  std::vector<LaneSamples> made_;
};

}  // namespace parlor::blackjack
