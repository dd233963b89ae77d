#include "blackjack/simulation/vector/machine_table.hpp"

namespace parlor::blackjack {
namespace {

constexpr int kEndingBits = 8;

constexpr Spot past_any_shoe(Spot spot) { return spot_of(ShoeBatch::kMostRows, lane_of(spot)); }

int net_of(const HandEnding* by_number, std::uint32_t endings, int dealer) {
  const auto net = [&](int hand) {
    return by_number[static_cast<std::uint8_t>(endings >> hand * kEndingBits)].net[dealer];
  };
  return net(0) + net(1) + (endings >> 2 * kEndingBits == 0 ? 0 : net(2) + net(3));
}

}  // namespace

MachineTable::MachineTable(const Plan& plan, const Machines& machines, int first_entrant, CountedBatch& batch,
                           Tally& tally)
    : plan_(plan),
      dealer_(machines.dealer),
      batch_(batch),
      cards_(batch.shoes().cards()),
      referee_(plan, first_entrant, tally),
      others_(static_cast<int>(plan.others.size())),
      most_hands_(plan.most_hands()),
      made_(plan.entrants_at_table()) {
  const auto entrants = std::span(machines.entrants).subspan(first_entrant, plan.entrants_at_table());
  for (const Machines::ForEntrant& entrant : entrants) {
    bins_.emplace_back(plan, entrant.outcomes, tally.player(first_entrant++));
  }
  for (int hands = 1; hands <= most_hands_; ++hands) {
    auto& [seats, in_seat] = seatings_[hands];
    for (const auto& other : machines.others) in_seat[seats++] = other.get();
    for (const Machines::ForEntrant& entrant : entrants) {
      for (int hand = 0; hand < hands; ++hand) in_seat[seats++] = &entrant.seat;
    }
  }
  for (int count = -kFarthestCount; count <= kFarthestCount; ++count) {
    if (!plan.leaves_at(count)) stakes_[count + kFarthestCount] = plan.stake_at(count);
  }
  counts_.fill(kFarthestCount);
}

void MachineTable::play(std::span<const Spot> starts, Row<Spot>& next_starts) {
  if (!batch_.counted()) return play_with_hands(plan_.hands, starts, next_starts);
  std::array<SpotList, kMostSeats + 1> by_hands;
  for (const Spot start : starts) {
    const int count = counts_[lane_of(start)] = batch_.betting().before(start);
    by_hands[stakes_[count].hands].add(start);
  }
  for (const Spot start : by_hands[0].spots()) {
    next_starts[lane_of(start)] = counts_[lane_of(start)] == kUnknownCount ? referee(start) : past_any_shoe(start);
  }
  for (int hands = 1; hands <= most_hands_; ++hands) play_with_hands(hands, by_hands[hands].spots(), next_starts);
}

[[gnu::noinline]] Spot MachineTable::play_one(Spot start) {
  Row<Spot> next_starts;
  play({&start, 1}, next_starts);
  return next_starts[lane_of(start)];
}

// The few that a LoneWindow leaves are quicker each in one go than in the loops of play_with_hands.
[[gnu::flatten]] Spot MachineTable::play_alone(Spot start) {
  const int count = batch_.counted() ? batch_.betting().before(start) : kFarthestCount;
  const SeatMachine& seat = *seatings_[1].machines[0];
  RoundInPlay round;
  deal(start, 1, round);
  const int opening = round.opening + triple_of(cards_[start], 0, cards_[start + spot_of(2)]);
  round.endings[0] = play_on(seat, seat.openings()[opening], 1, round);
  play_dealer(round);
  if (round.endings[0] == 0 || row_of(round.next) > batch_.ready() || stakes_[count].hands == 0) return play_one(start);
  counts_[lane_of(start)] = count;
  pay(0, 1, {&round, 1});
  return round.next;
}

inline void MachineTable::deal(Spot start, int seats, RoundInPlay& round) const {
  const Spot each_card = spot_of(seats + 1);
  round.start = start;
  round.next = start + 2 * each_card;
  round.upcard = cards_[round.next - each_card - spot_of(1)];
  round.hole = cards_[round.next - spot_of(1)];
  const bool natural = dealer_.start(round.upcard, round.hole) == DealerMachine::kNatural;
  round.opening = triple_of(0, round.upcard, 0) + static_cast<int>(natural) * kTriples;
  round.dealer_plays = round.for_referee = false;
}

// Rows that are not ready hold stale cards. A round that has used any is played again, so nothing is noted until then.
void MachineTable::play_with_hands(int hands, std::span<const Spot> starts, Row<Spot>& next_starts) {
  const Seating& seating = seatings_[hands];
  std::array<RoundInPlay, kLanes> room;
  const std::span rounds(room.data(), starts.size());
  for (std::size_t index = 0; index < starts.size(); ++index) deal(starts[index], seating.seats, rounds[index]);
  for (int index = 0; index < seating.seats; ++index) play_seat(seating, index, rounds);

  for (RoundInPlay& round : rounds) play_dealer(round);

  const int ready = batch_.ready();
  std::size_t settled = 0;
  for (const RoundInPlay& round : rounds) {
    if (!round.for_referee && row_of(round.next) <= ready) [[likely]] {
      next_starts[lane_of(round.start)] = round.next;
      if (&round != &rounds[settled++]) rounds[settled - 1] = round;
    } else if (row_of(round.next) <= ready || ready == batch_.shoes().depth()) {
      next_starts[lane_of(round.start)] = referee(round.start);
    } else {
      batch_.prepare(row_of(round.next));
      play_with_hands(hands, {&round.start, 1}, next_starts);
    }
  }
  for (int entrant = 0; entrant < std::ssize(bins_); ++entrant) pay(entrant, hands, rounds.first(settled));
}

void MachineTable::play_seat(const Seating& seating, int index, std::span<RoundInPlay> rounds) const {
  const SeatMachine& seat = *seating.machines[index];
  const std::uint8_t* first_cards = cards_ + spot_of(index);
  const std::uint8_t* second_cards = first_cards + spot_of(seating.seats + 1);
  // In short loops with no branch, so that many rounds' loads are under way at once.
  Row<SeatMachine::State> states;
  Row<std::uint32_t> places;
  const SeatMachine::State* openings = seat.openings();
  for (std::size_t each = 0; each < rounds.size(); ++each) {
    const RoundInPlay& round = rounds[each];
    states[each] = openings[round.opening + triple_of(first_cards[round.start], 0, second_cards[round.start])];
    places[each] = seat.row(states[each]).place_of(triple_at(round.next));
  }
  Row<SeatMachine::Step> steps;
  const SeatMachine::Step* all_steps = seat.steps();
  for (std::size_t each = 0; each < rounds.size(); ++each) steps[each] = all_steps[places[each]];

  Row<std::uint32_t> unfinished;
  std::size_t left = 0;
  for (std::size_t each = 0; each < rounds.size(); ++each) {
    const SeatMachine::Step step = steps[each];
    rounds[each].next += step.drawn();
    rounds[each].endings[index] = step.ending();
    rounds[each].dealer_plays |= seat.makes_dealer_play(step.ending());
    unfinished[left] = each;
    left += static_cast<std::size_t>(step.code == 0);
  }
  for (const std::uint32_t each : std::span(unfinished).first(left)) {
    RoundInPlay& round = rounds[each];
    // Once past the ready rows, it must not run on past the spare ones.
    const bool is_ready = row_of(round.next) <= batch_.ready();
    round.endings[index] = is_ready ? play_on(seat, states[each], seating.seats, round) : 0;
    round.for_referee |= round.endings[index] == 0;
  }
}

// A turn that takes more than one step. It gives no endings if it is for the referee.
MachineTable::Endings MachineTable::play_on(const SeatMachine& seat, SeatMachine::State state, int seats,
                                            RoundInPlay& round) const {
  Endings endings = 0;
  SeatMachine::State next_hand = SeatMachine::kNowhere;
  while (state != SeatMachine::kNowhere) {
    if (seat.is_split(state)) {
      next_hand = seat.split(state).then;
      state = seat.split(state).second_card[cards_[round.next]];
      round.next += spot_of(1);
    }
    if (const SeatMachine::Step step = seat.step(state, triple_at(round.next)); step.code != 0) {
      round.next += step.drawn();
      round.dealer_plays |= seat.makes_dealer_play(step.ending());
      endings = endings << kEndingBits | step.ending();
      if (next_hand == SeatMachine::kNowhere) return endings;
      state = next_hand;
    } else if (seat.is_fork(state)) {
      const SeatMachine::Fork& fork = seat.fork(state);
      const int count =
          batch_.playing().before(fork.at_deal ? round.start + spot_of(2 * seats + 2) : round.next, round.hole);
      if (count == kUnknownCount) break;
      state = count - kFarthestCount < fork.count ? fork.below : fork.at_or_above;
    } else if (!seat.is_split(state)) {
      state = seat.after(state, cards_[round.next]);
      round.next += spot_of(1);
    }
  }
  return 0;
}

inline void MachineTable::play_dealer(RoundInPlay& round) const {
  int dealer = dealer_.start(round.upcard, round.hole, round.dealer_plays);
  do {
    const DealerMachine::Step step = dealer_.steps()[dealer * kTriples + triple_at(round.next)];
    round.next += spot_of(step.cards());
    dealer = step.state();
  } while (dealer >= DealerMachine::kEnds);
  round.dealers_end = dealer;
}

void MachineTable::pay(int entrant, int hands, std::span<const RoundInPlay> rounds) {
  const int first_seat = others_ + entrant * hands;
  const HandEnding* endings = seatings_[hands].machines[first_seat]->endings().data();
  RoundBins& bins = bins_[entrant];
  LaneSamples& made = made_[entrant];
  for (const RoundInPlay& round : rounds) {
    const int lane = lane_of(round.start);
    const int units = stakes_[counts_[lane]].units;
    const auto net_at = [&](int seat) { return net_of(endings, round.endings[seat], round.dealers_end); };
    Outcome outcome = {net_at(first_seat), static_cast<std::uint8_t>(round.upcard + 1),
                       Outcome::dealer_that(round.dealer_plays, DealerMachine::is_bust(round.dealers_end))};
    while (outcome.hands < hands) outcome.add_hand(net_at(first_seat + outcome.hands));
    bins.add(outcome, counts_[lane] - kFarthestCount, units);
    made[lane] += Sample::of_rounds(std::int64_t{outcome.net} * units, 1);
  }
}

Spot MachineTable::referee(Spot start) {
  LaneShoe shoe(plan_, batch_.shoes(), lane_of(start), row_of(start));
  if (referee_.leaves(shoe)) return past_any_shoe(start);
  auto made = made_.begin();
  for (const std::int64_t gain : referee_.play_round(shoe)) (*made++)[lane_of(start)] += Sample::of_rounds(gain, 1);
  return std::min(spot_of(shoe.dealt(), lane_of(start)), past_any_shoe(start));
}

void MachineTable::flush() {
  for (RoundBins& bins : bins_) bins.flush();
}

}  // namespace parlor::blackjack
