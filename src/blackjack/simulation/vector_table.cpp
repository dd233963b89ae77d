#include "blackjack/simulation/vector_table.hpp"

#include <bit>
#include <limits>

namespace parlor::blackjack {
namespace {

// A packed gain is the net times this, plus one for the round, so that one addition keeps both sums.
constexpr int kMoreThanRoundsInShoe = 256;

// Log entries without a round are spread over this many values, since counting one value over and over is slow.
constexpr int kIdleEntries = 16;

constexpr int kCounts = 2 * kFarthestCount + 1;

constexpr int entry_of(Machine::State state) { return state / kValues * kRowsInLogEntry; }

template <class Visit>
void for_each_lane(std::uint64_t lanes, Visit visit) {
  for (; lanes != 0; lanes &= lanes - 1) visit(std::countr_zero(lanes));
}

}  // namespace

VectorTable::VectorTable(const Plan& plan, int entrant, const Machine& machine, Tally& tally)
    : plan_(plan),
      machine_(machine),
      tally_(tally.player(entrant)),
      referee_(plan, entrant, 1, tally),
      last_row_(std::max(plan.rules.cut_card(), Machine::kOpeningCards) - 1),
      logged_rows_(last_row_ < Machine::kOpeningCards ? 0 : (last_row_ - 1) / kRowsInLogEntry + 1),
      no_round_(entry_of(machine.skipping(1))),
      log_(logged_rows_) {
  for (const Outcome& outcome : machine.outcomes()) {
    packed_gains_.insert(packed_gains_.end(), kRowsInLogEntry, outcome.net * kMoreThanRoundsInShoe + 1);
  }
  packed_gains_.resize(no_round_ + kIdleEntries);
  times_seen_.resize(packed_gains_.size() * (plan.counter ? kCounts : 1));
  if (!plan.counter) return;
  running_counts_.resize(last_row_ + 1);
  running_counts_[0].fill(static_cast<std::int16_t>(LaneShoe::initial_running_count(plan)));
  for (int count = -kFarthestCount; count <= kFarthestCount; ++count)
    units_by_count_.push_back(plan.counter->units(count));
}

Sample VectorTable::play(ShoeBatch& shoes, LaneSamples& samples) {
  samples_ = &samples;
  batch_ = {};
  const LaneRow* rows = &shoes.row(last_row_) - last_row_;
  if (plan_.counter) keep_running_counts(rows);
  LaneRow idle;
  for (int lane = 0; lane < kLanes; ++lane) idle[lane] = no_round_ + lane % kIdleEntries;
  std::ranges::fill(log_, idle);

  open_rounds(machine_, rows, states_);
  int row = Machine::kOpeningCards - 1;
  while ((row = run_lanes(machine_, rows, row, last_row_, states_, log_.data())) < last_row_) {
    for_each_lane(lanes_between(states_, machine_.handed_over(), machine_.handed_over()),
                  [&](int lane) { states_[lane] = machine_.skipping(hand_to_referee(shoes, lane, row) - 1 - row); });
  }
  finish_rounds(shoes);
  plan_.counter ? count_ramped_bets(shoes.depth()) : count_flat_bets();
  return batch_;
}

void VectorTable::keep_running_counts(const LaneRow* rows) {
  const std::array<int, kValues> tags = plan_.counter->counting.system.tags;
  for (int row = 0; row < last_row_; ++row) {
    for (int lane = 0; lane < kLanes; ++lane) {
      running_counts_[row + 1][lane] = running_counts_[row][lane] + tags[rows[row][lane]];
    }
  }
}

// Past the cut card ever fewer lanes are in a round, so only those are stepped.
void VectorTable::finish_rounds(ShoeBatch& shoes) {
  const Machine::State* next = machine_.next();
  const Machine::State handed_over = machine_.handed_over();
  constexpr Machine::State kHighest = std::numeric_limits<Machine::State>::max();
  std::uint64_t playing = lanes_between(states_, handed_over + 1, kHighest);
  for (int row = last_row_ + 1; playing != 0 && row < shoes.depth(); ++row) {
    const LaneRow& cards = shoes.row(row);
    for_each_lane(playing, [&](int lane) { states_[lane] = next[states_[lane] + cards[lane]]; });
    playing = lanes_between(states_, handed_over + 1, kHighest);
  }
  for_each_lane(lanes_between(states_, machine_.skipping(1), kHighest), [&](int lane) {
    if (states_[lane] >= handed_over) hand_to_referee(shoes, lane, last_row_);
    states_[lane] = machine_.skipping(0);
  });
}

// Has the referee play the round that the lane is in at `row`, and gives the row after that round.
int VectorTable::hand_to_referee(ShoeBatch& shoes, int lane, int row) {
  int group = std::min(row / kRowsInLogEntry, logged_rows_ - 1);
  while (group >= 0 && log_[group][lane] >= no_round_) --group;
  const int start = group < 0 ? 0 : group * kRowsInLogEntry + log_[group][lane] % kRowsInLogEntry + 1;
  LaneShoe shoe(plan_, shoes, lane, start, plan_.counter ? running_counts_[start][lane] : 0);
  credit(lane, {referee_.play_round(shoe)[0], 1});
  return shoe.dealt();
}

void VectorTable::count_flat_bets() {
  const std::int32_t* packed_gains = packed_gains_.data();
  std::uint32_t* times_seen = times_seen_.data();
  const std::span<const LaneRow> log = log_;
  LaneSamples& samples = *samples_;
  Sample batch = batch_;
  for (int lane = 0; lane < kLanes; ++lane) {
    std::int64_t packed = 0;
    const auto count_entry = [&](int entry) {
      ++times_seen[entry];
      packed += packed_gains[entry];
    };
#pragma GCC unroll 4
    for (const LaneRow& entries : log) count_entry(entries[lane]);
    count_entry(entry_of(states_[lane]));
    const Sample made = {packed >> 8, packed & 255};
    samples[lane].net += made.net;
    samples[lane].rounds += made.rounds;
    batch.net += made.net;
    batch.rounds += made.rounds;
  }
  batch_ = batch;
}

void VectorTable::count_ramped_bets(int depth) {
  struct Played {
    int start, entry;
  };
  std::array<Played, kMoreThanRoundsInShoe> rounds;
  for (int lane = 0; lane < kLanes; ++lane) {
    int played = 0;
    rounds[0].start = 0;
    for (int group = 0; group < logged_rows_; ++group) {
      const int entry = rounds[played].entry = log_[group][lane];
      rounds[played + 1].start = group * kRowsInLogEntry + entry % kRowsInLogEntry + 1;
      played += entry < no_round_ ? 1 : 0;
    }
    rounds[played].entry = entry_of(states_[lane]);

    Sample made;
    for (const auto [start, entry] : std::span(rounds).first(played + 1)) {
      const int count = bounded_count(*plan_.counter, running_counts_[start][lane], depth - start) + kFarthestCount;
      ++times_seen_[count * packed_gains_.size() + entry];
      made.net += std::int64_t{packed_gains_[entry] >> 8} * units_by_count_[count];
      made.rounds += packed_gains_[entry] & 1;
    }
    credit(lane, made);
  }
}

void VectorTable::credit(int lane, Sample made) {
  for (Sample* sum : {&(*samples_)[lane], &batch_}) {
    sum->net += made.net;
    sum->rounds += made.rounds;
  }
}

void VectorTable::settle() {
  for (std::size_t index = 0; index < times_seen_.size(); ++index) {
    const std::uint32_t times = std::exchange(times_seen_[index], 0);
    if (times == 0) continue;
    const std::size_t outcome = index % packed_gains_.size() / kRowsInLogEntry;
    const int count = plan_.counter ? static_cast<int>(index / packed_gains_.size()) - kFarthestCount : 0;
    if (outcome >= machine_.outcomes().size()) continue;
    tally_.add(machine_.outcomes()[outcome], count, plan_.counter ? plan_.counter->units(count) : 1, times);
  }
}

}  // namespace parlor::blackjack
