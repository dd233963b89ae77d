#include "blackjack/simulation/vector_table.hpp"

#include <limits>

namespace parlor::blackjack {
namespace {

// Log entries without a round are spread over this many values, since counting one value over and over is slow.
constexpr int kIdleEntries = 16;

constexpr int kCounts = 2 * kFarthestCount + 1;
constexpr int kKnownRunningCounts = 256;
constexpr std::int8_t kUnknownCount = std::numeric_limits<std::int8_t>::min();
constexpr Machine::State kHighestState = std::numeric_limits<Machine::State>::max();

constexpr int entry_of(Machine::State state) { return state / kValues * kRowsInLogEntry; }

constexpr int row_after_round(int log_row, int entry) {
  return log_row * kRowsInLogEntry + entry % kRowsInLogEntry + 1;
}

}  // namespace

template <class Visit>
void VectorTable::for_each_bin(Visit visit) const {
  const int repeats = plan_.counter ? kCounts : kRowsInLogEntry;
  for (int number = 0; number < std::ssize(machine_.outcomes()); ++number) {
    const Outcome& outcome = machine_.outcomes()[number];
    for (int repeat = 0; repeat < repeats; ++repeat) {
      plan_.counter ? visit(repeat * bins_in_count_ + number, outcome, repeat - kFarthestCount)
                    : visit(number * kRowsInLogEntry + repeat, outcome, 0);
    }
  }
}

VectorTable::VectorTable(const Plan& plan, int entrant, const Machine& machine, Tally& tally)
    : plan_(plan),
      machine_(machine),
      tally_(tally.player(entrant)),
      referee_(plan, entrant, 1, tally),
      last_row_(std::max(plan.rules.cut_card(), Machine::kOpeningCards) - 1),
      no_round_(entry_of(machine.skipping(1))),
      bins_in_count_((no_round_ + kIdleEntries) / kRowsInLogEntry),
      log_(last_row_ < Machine::kOpeningCards ? 1 : (last_row_ - 1) / kRowsInLogEntry + 2),
      gains_(bins_in_count_ * (plan.counter ? kCounts : kRowsInLogEntry)),
      times_seen_(gains_.size()) {
  for (int lane = 0; lane < kLanes; ++lane) empty_log_row_[lane] = no_round_ + lane % kIdleEntries;
  for_each_bin(
      [&](int bin, Outcome outcome, int count) { gains_[bin] = Sample::of_round(outcome.net * units_at(count)); });
  if (!plan.counter) return;
  running_counts_.resize(log_.size() * kRowsInLogEntry + 1);
  running_counts_[0].fill(LaneShoe::initial_running_count(plan));
  known_counts_.assign((last_row_ + 1) * kKnownRunningCounts, kUnknownCount);
}

Sample VectorTable::play(ShoeBatch& shoes, LaneSamples& samples) {
  // Some lane is all but sure to need these, and rows are cheaper together.
  constexpr int kRowsPastTheCut = 6;
  shoes.row(std::min(last_row_ + kRowsPastTheCut, shoes.depth() - 1));
  const LaneRow* rows = &shoes.row(0);
  samples_ = &samples;
  batch_ = {};
  std::ranges::fill(log_, empty_log_row_);
  if (plan_.counter) add_up_tags(plan_.counter->counting.system, rows, std::span(running_counts_).first(last_row_ + 1));

  open_rounds(machine_, rows, states_);
  int row = Machine::kOpeningCards - 1;
  while ((row = run_lanes(machine_, rows, row, last_row_, states_, log_.data())) < last_row_) {
    lanes_between(states_, machine_.for_referee(), machine_.first_playing() - 1).for_each([&](int lane) {
      resume(shoes, lane, row);
    });
  }
  finish_last_rounds(shoes);
  if (plan_.counter) bin_by_count();
  record_rounds();
  return batch_;
}

// Gets a lane that has stopped at this row going again.
void VectorTable::resume(ShoeBatch& shoes, int lane, int row) {
  Machine::State& state = states_[lane];
  while (machine_.is_fork(state)) {
    const Machine::Fork& fork = machine_.fork(state);
    const int seen = running_count(lane, row + 1) - plan_.counter->counting.system.tag(fork.hole);
    state = count_at(row, seen) < fork.count ? fork.below : fork.at_or_above;
  }
  if (state != machine_.for_splits() && state != machine_.for_referee()) return;
  const int start = state == machine_.for_splits() ? row + 1 - Machine::kOpeningCards : start_of_round(lane, row);
  state = machine_.skipping(play_aside(shoes, lane, start) - 1 - row);
}

// Past the cut card ever fewer lanes are in a round, so after the first rows only those are stepped.
void VectorTable::finish_last_rounds(ShoeBatch& shoes) {
  constexpr int kCrowdedRows = 2;
  int row = last_row_ + 1;
  for (; row <= last_row_ + kCrowdedRows && row < shoes.depth(); ++row)
    step_waiting_lanes(machine_, shoes.row(row), states_);
  const Machine::State* next = machine_.next();
  for (; row < shoes.depth(); ++row) {
    const LaneSet waiting = lanes_between(states_, machine_.first_playing(), kHighestState);
    if (waiting.empty()) break;
    const LaneRow& cards = shoes.row(row);
    waiting.for_each([&](int lane) { states_[lane] = next[states_[lane] + cards[lane]]; });
  }
  lanes_between(states_, machine_.skipping(1), kHighestState).for_each([&](int lane) {
    if (states_[lane] >= machine_.for_referee()) play_aside(shoes, lane, start_of_round(lane, last_row_));
    states_[lane] = machine_.skipping(0);
  });
  std::ranges::transform(states_, log_.back().begin(), entry_of);
}

int VectorTable::start_of_round(int lane, int row) const {
  for (int log_row = std::min<int>(row / kRowsInLogEntry, std::ssize(log_) - 1); log_row >= 0; --log_row) {
    if (log_[log_row][lane] < no_round_) return row_after_round(log_row, log_[log_row][lane]);
  }
  return 0;
}

// Plays and tallies a round that the machine cannot, and gives the row after it.
int VectorTable::play_aside(ShoeBatch& shoes, int lane, int start) {
  const int running = plan_.counter ? running_count(lane, start) : 0;
  if (states_[lane] == machine_.for_splits()) {
    if (const std::optional<SplitMachine::Played> played = machine_.splits().play(shoes, lane, start)) {
      const int count = plan_.counter ? count_at(start, running) : 0;
      const int units = units_at(count);
      tally_.add(played->outcome, count, units);
      credit(lane, Sample::of_round(played->outcome.net * units));
      return played->next_row;
    }
  }
  LaneShoe shoe(plan_, shoes, lane, start, running);
  credit(lane, Sample::of_round(referee_.play_round(shoe)[0]));
  return shoe.dealt();
}

inline int VectorTable::count_at(int dealt, int running_count) {
  const auto work_out = [&] { return bounded_count(*plan_.counter, running_count, plan_.rules.shoe_size() - dealt); };
  const unsigned place = running_count + kKnownRunningCounts / 2;
  if (place >= kKnownRunningCounts) return work_out();
  std::int8_t& known = known_counts_[dealt * kKnownRunningCounts + place];
  if (known == kUnknownCount) known = static_cast<std::int8_t>(work_out());
  return known;
}

// Several entries are read before any is counted, so that no load has to wait on the address of a store.
void VectorTable::record_rounds() {
  constexpr int kAtOnce = 4;
  const Sample* gains = gains_.data();
  std::uint32_t* times_seen = times_seen_.data();
  const std::span<const LaneRow> log = log_;
  LaneSamples& samples = *samples_;
  Sample batch = batch_;
  for (int first = 0; first < kLanes; first += kAtOnce) {
    std::array<Sample, kAtOnce> made;
    for (const LaneRow& entries : log) {
      std::array<std::size_t, kAtOnce> read{};
#pragma GCC unroll 4
      for (int lane = 0; lane < kAtOnce; ++lane) made[lane] += gains[read[lane] = entries[first + lane]];
#pragma GCC unroll 4
      for (const std::size_t entry : read) ++times_seen[entry];
    }
#pragma GCC unroll 4
    for (int lane = 0; lane < kAtOnce; ++lane) {
      samples[first + lane] += made[lane];
      batch += made[lane];
    }
  }
  batch_ = batch;
}

// An entry without a round lands in a bin that gains nothing and is never tallied, so it needs no branch of its own.
void VectorTable::bin_by_count() {
  const auto no_round = static_cast<std::uint16_t>(no_round_);
  const auto bins_in_count = static_cast<std::uint16_t>(bins_in_count_);
  LaneRow starts{};
  LaneRow running = running_counts_[0];
  LaneRow counts;
  for (int log_row = 0; log_row < std::ssize(log_); ++log_row) {
    for (int lane = 0; lane < kLanes; ++lane) {
      counts[lane] = count_at(starts[lane], static_cast<std::int16_t>(running[lane])) + kFarthestCount;
    }
    LaneRow entries = log_[log_row];
    for (std::uint16_t place = 0; place < kRowsInLogEntry; ++place) {
      const auto next_start = static_cast<std::uint16_t>(row_after_round(log_row, place));
      const LaneRow& then = running_counts_[next_start];
      for (int lane = 0; lane < kLanes; ++lane) {
        const bool in_this_row = entries[lane] % kRowsInLogEntry == place;
        const std::uint16_t ended = -((entries[lane] < no_round) & in_this_row);  // a mask, so that this vectorises
        starts[lane] ^= ended & (starts[lane] ^ next_start);
        running[lane] ^= ended & (running[lane] ^ then[lane]);
      }
    }
    for (int lane = 0; lane < kLanes; ++lane)
      entries[lane] = counts[lane] * bins_in_count + entries[lane] / kRowsInLogEntry;
    log_[log_row] = entries;
  }
}

void VectorTable::flush() {
  for_each_bin([&](int bin, Outcome outcome, int count) {
    if (times_seen_[bin] > 0) tally_.add(outcome, count, units_at(count), std::exchange(times_seen_[bin], 0));
  });
}

}  // namespace parlor::blackjack
