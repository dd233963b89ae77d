#include "blackjack/simulation/machine/lone_seat.hpp"

#include <algorithm>
#include <bitset>
#include <cstdlib>
#include <limits>
#include <map>
#include <set>
#include <tuple>

#include "blackjack/simulation/machine/count_table.hpp"

namespace parlor::blackjack {
namespace {

std::pair<int, int> counts_that_matter(const SeatMachine& seat) {
  if (seat.forks().empty()) return {0, 0};
  const auto [lowest, highest] = std::ranges::minmax(seat.forks(), {}, &SeatMachine::Fork::count);
  return {lowest.count - 1, highest.count};
}

SeatMachine::State opening_at(const SeatMachine& seat, int opening, int count) {
  SeatMachine::State state = seat.openings()[opening];
  while (seat.is_fork(state)) {
    const SeatMachine::Fork& fork = seat.fork(state);
    state = count < fork.count ? fork.below : fork.at_or_above;
  }
  return state;
}

Courses::Move add_split(const SeatMachine& seat, SeatMachine::State state, LoneSeat& lone) {
  const std::size_t move = LoneSeat::kFirstSplit + lone.splits.size();
  if (move > std::numeric_limits<Courses::Move>::max()) return Courses::kUnplayed;
  for (auto& hand : lone.splits.emplace_back()) {
    std::ranges::transform(seat.split(state).second_card, hand.begin(), [&](auto next) { return seat.row(next); });
    state = seat.split(state).then;
  }
  return static_cast<Courses::Move>(move);
}

void add_openings(const SeatMachine& seat, Courses& courses, LoneSeat& lone) {
  lone.openings.resize(std::size_t{LoneSeat::kOpenings} * (lone.highest_count - lone.lowest_count + 1));
  lone.opening_states.resize(lone.openings.size());
  // Counts near zero come first, and among them hands with tens.
  std::vector<std::tuple<int, int, int>> commonest_first;
  for (int place = 0; place < std::ssize(lone.openings); ++place) {
    const auto tens = static_cast<int>(std::ranges::count(cards_in(place % kTriples), kTen - 1));
    commonest_first.emplace_back(std::abs(lone.lowest_count + place / LoneSeat::kOpenings), -tens, place);
  }
  std::ranges::sort(commonest_first);

  std::map<std::tuple<SeatMachine::State, int, bool>, Courses::Move> known;
  for (const auto& [distance, tens, place] : commonest_first) {
    const auto [first, upcard, second] = cards_in(place % kTriples);
    const Hand hand = Hand().with(card_worth(first + 1)).with(card_worth(second + 1));
    const SeatMachine::State state =
        opening_at(seat, place % LoneSeat::kOpenings, lone.lowest_count + place / LoneSeat::kOpenings);
    const auto [move, is_new] = known.try_emplace({state, hand.hard_total(), hand.soft()});
    if (is_new) move->second = seat.is_split(state) ? add_split(seat, state, lone) : courses.open(state, hand);
    lone.openings[place] = move->second;
    lone.opening_states[place] = state;
  }
}

// Zero if there is no room for it.
int bin_of(const Outcome& outcome, LoneSeat& lone) {
  const auto place = static_cast<int>(std::ranges::find(lone.outcomes, outcome) - lone.outcomes.begin());
  if (place == LoneSeat::kBinsAtCount / kValues) return 0;
  if (place == std::ssize(lone.outcomes)) lone.outcomes.push_back(outcome);
  return place * kValues;
}

LoneSeat::BinsByDealer bins_of(const HandEnding& first, const HandEnding& second, LoneSeat& lone) {
  LoneSeat::BinsByDealer made = {.makes_dealer_play = first.makes_dealer_play || second.makes_dealer_play};
  for (int end = 0; end < DealerMachine::kEnds; ++end) {
    const Outcome::Dealer dealer = Outcome::dealer_that(made.makes_dealer_play, DealerMachine::is_bust(end));
    made.bins[end] = bin_of({first.net[end] + second.net[end], 0, dealer}, lone);
  }
  return made;
}

void add_vectors_bins(const SeatMachine& seat, const Courses& courses, LoneSeat& lone) {
  for (int number = 1; number < std::ssize(courses.endings()); ++number) {
    const auto [bins, makes_dealer_play] = bins_of(seat.endings()[courses.endings()[number]], {}, lone);
    lone.makes_dealer_play.set(number, makes_dealer_play ? -1 : 0);
    for (int end = 0; end < DealerMachine::kEnds; ++end)
      lone.outcome_bins.set(number * DealerMachine::kEnds + end, bins[end]);
  }
}

// The endings that a split's hand can come to in one step.
std::bitset<SeatMachine::kMostEndings> endings_of_split_hands(const SeatMachine& seat, const LoneSeat& lone, int hand) {
  std::set<std::uint32_t> rows;
  std::bitset<SeatMachine::kMostEndings> endings;
  for (const LoneSeat::Split& split : lone.splits) {
    for (const SeatMachine::StepRow& row : split[hand]) {
      if (!rows.insert(row.first).second) continue;
      for (Triple cards = 0; cards < kTriples; ++cards) endings[seat.steps()[row.place_of(cards)].ending()] = true;
    }
  }
  return endings;
}

void add_split_bins(const SeatMachine& seat, LoneSeat& lone) {
  const auto firsts = endings_of_split_hands(seat, lone, 0), seconds = endings_of_split_hands(seat, lone, 1);
  for (int first = 1; first < SeatMachine::kMostEndings; ++first) {
    for (int second = 1; firsts[first] && second < SeatMachine::kMostEndings; ++second) {
      if (seconds[second])
        lone.split_bins[first][second] = bins_of(seat.endings()[first], seat.endings()[second], lone);
    }
  }
}

}  // namespace

bool LoneSeat::suits(const SeatMachine& seat) {
  const auto [lowest, highest] = counts_that_matter(seat);
  return (highest - lowest + 1) * kOpenings <= std::numeric_limits<std::uint16_t>::max();
}

LoneSeat::LoneSeat(const Plan& plan, const SeatMachine& seat) {
  std::tie(lowest_count, highest_count) = counts_that_matter(seat);
  Courses found(seat, plan.chips_in_unit());
  add_openings(seat, found, *this);
  courses = found.tables();
  for (int other = kAce; other <= kTen; ++other) {
    const Hand soft = Hand().with(card_worth(kAce)).with(card_worth(other));
    if (!dealer_draws(plan.rules, soft)) dealers_ace[soft.hard_total() - 1] = soft.total() - soft.hard_total();
  }
  // The commonest come first, while there is room.
  add_vectors_bins(seat, found, *this);
  add_split_bins(seat, *this);
  for (int ending = 1; ending < std::ssize(seat.endings()); ++ending) {
    hand_bins[ending] = bins_of(seat.endings()[ending], {}, *this);
  }

  const int counts = plan.counter ? kCounts + 1 : 1;
  gains.resize(std::size_t{kBinsAtCount} * counts);
  for (int count = 0; count < counts; ++count) {
    const std::int64_t units = plan.stake_at(count - kFarthestCount).units;
    for (int bin = kValues; bin < std::ssize(outcomes) * kValues; ++bin) {
      gains[count * kBinsAtCount + bin] = Sample::of_rounds(outcomes[bin / kValues].net * units, 1);
    }
  }
}

}  // namespace parlor::blackjack
