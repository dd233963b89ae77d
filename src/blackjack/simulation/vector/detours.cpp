// A round by machine is a chain of reads, each of which waits for the one before and mostly misses the fastest cache.
// So a few rounds go through each stage together, with no branch. One that goes astray comes to no bin.
#include "blackjack/simulation/vector/detours.hpp"

namespace parlor::blackjack {
namespace {

struct Detour {
  int lane;
  Spot start, next;
  std::uint16_t bin_so_far;
  const LoneSeat::BinsByDealer* bins;
  unsigned state;  // the seat's, and then the dealer's
  unsigned first_ending;
};

class Detours {
 public:
  Detours(LoneWindow& window, const SeatMachine& seat, const DealerMachine& dealer)
      : window_(window), lone_(window.seat), seat_(seat), dealer_(dealer) {}

  void play_splits(LaneSet lanes, LaneSet& unplayed) {
    while (!lanes.empty()) {
      Group group = take(lanes);
      for_each(group, [&](Detour& round) { round.first_ending = play_split_hand(round, 0); });
      for_each(group,
               [&](Detour& round) { round.bins = &lone_.split_bins[round.first_ending][play_split_hand(round, 1)]; });
      finish(group, unplayed);
    }
  }

  void play_long_hands(LaneSet lanes, LaneSet& unplayed) {
    while (!lanes.empty()) {
      Group group = take(lanes);
      for_each(group, [&](Detour& round) { round.state = lone_.opening_states[window_.places[round.lane]]; });
      if (!seat_.forks().empty()) {
        for_each(group, [&](Detour& round) { draw_unless_stopped(round); });
        for_each(group, [&](Detour& round) { draw_unless_stopped(round); });
        for_each(group, [&](Detour& round) { take_fork(round); });
      }
      for_each(group, [&](Detour& round) { round.bins = &lone_.hand_bins[step(round, seat_.row(round.state))]; });
      finish(group, unplayed);
    }
  }

 private:
  using Group = std::array<Detour, 3>;  // about as many as a window has

  template <class Visit>
  static void for_each(Group& group, const Visit& visit) {
#pragma GCC unroll 4
    for (Detour& round : group) visit(round);
  }

  static constexpr unsigned either(bool first, unsigned one, unsigned other) {
    return other ^ ((one ^ other) & -static_cast<unsigned>(first));
  }

  // The last lane fills what room is left, and comes to the same end each time.
  Group take(LaneSet& lanes) const {
    Group group;
    int lane = 0;
    for_each(group, [&](Detour& round) {
      const bool any = !lanes.empty();
      round.lane = lane = static_cast<int>(either(any, lanes.take_first(), lane));
      round.start = first_spot_ + spot_of(window_.starts[lane], lane);
      round.next = round.start + spot_of(LoneWindow::kShortestRound);
      round.bin_so_far = bins_[lane];
    });
    return group;
  }

  int upcard(const Detour& round) const { return cards_[std::size_t{round.start} + spot_of(1)]; }
  int hole(const Detour& round) const { return cards_[std::size_t{round.start} + spot_of(3)]; }

  // It gives the hand's ending, or 0.
  unsigned step(Detour& round, const SeatMachine::StepRow& row) const {
    const SeatMachine::Step taken = steps_[row.place_of(triple_from(cards_ + round.next))];
    round.next += taken.drawn();
    return taken.ending();
  }

  unsigned play_split_hand(Detour& round, int hand) const {
    const LoneSeat::Split& split = lone_.splits[window_.moves[round.lane] - LoneSeat::kFirstSplit];
    const int second_card = cards_[round.next];
    round.next += spot_of(1);
    return step(round, split[hand][second_card]);
  }

  void draw_unless_stopped(Detour& round) const {
    const bool draws = round.state < SeatMachine::kFirstStop;
    round.state = either(draws, seat_.after(either(draws, round.state, 0), cards_[round.next]), round.state);
    round.next += either(draws, spot_of(1), 0);
  }

  void take_fork(Detour& round) const {
    const bool forks = seat_.is_fork(round.state);
    const SeatMachine::Fork& fork = seat_.forks()[either(forks, round.state - seat_.first_fork(), 0)];
    const int count = window_.batch.playing().before(round.next, hole(round));
    round.state =
        either(static_cast<int>(forks) & static_cast<int>(count != kUnknownCount),
               either(count - kFarthestCount < fork.count, fork.below, fork.at_or_above), SeatMachine::kNowhere);
  }

  void finish(Group& group, LaneSet& unplayed) {
    for_each(group, [&](Detour& round) {
      const int start = dealer_.start(upcard(round), hole(round), round.bins->makes_dealer_play);
      const DealerMachine::Step drawn = dealers_steps_[start * kTriples + triple_from(cards_ + round.next)];
      round.next += spot_of(drawn.cards());
      round.state = drawn.state();
    });
    for_each(group, [&](Detour& round) {
      const bool over =
          static_cast<int>(round.state < DealerMachine::kEnds) & static_cast<int>(round.next < past_ready_);
      const unsigned bin = either(over, round.bins->bins[round.state % DealerMachine::kEnds], 0);
      bins_[round.lane] = round.bin_so_far + bin;
      window_.starts[round.lane] = row_of(either(bin != 0, round.next, round.start) - first_spot_);
      unplayed.add_if(bin == 0, round.lane);
    });
  }

  LoneWindow& window_;
  const LoneSeat& lone_;
  const SeatMachine& seat_;
  const DealerMachine& dealer_;
  const std::uint8_t* cards_ = window_.batch.shoes().cards();
  const SeatMachine::Step* steps_ = seat_.steps();
  const DealerMachine::Step* dealers_steps_ = dealer_.steps();
  LaneRow& bins_ = window_.bins[window_.played - 1];
  Spot first_spot_ = spot_of(window_.first_row), past_ready_ = spot_of(window_.batch.ready() + 1);
};

}  // namespace

[[gnu::flatten]] LaneSet play_detours(const LoneWindow::Unplayed& unplayed, LoneWindow& window, const SeatMachine& seat,
                                      const DealerMachine& dealer) {
  Detours detours(window, seat, dealer);
  LaneSet left = unplayed.without_bets;
  detours.play_splits(unplayed.splits, left);
  detours.play_long_hands(unplayed.long_hands, left);
  return left;
}

}  // namespace parlor::blackjack
