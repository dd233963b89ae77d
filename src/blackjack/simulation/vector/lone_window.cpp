#include "blackjack/simulation/vector/lone_window.hpp"

#include <span>
#include <utility>

#include "support/vector_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "blackjack/simulation/vector/lone_window.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "blackjack/simulation/vector/byte_lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace parlor::blackjack::HWY_NAMESPACE {

constexpr int kOpeningCards = LoneWindow::kShortestRound;
constexpr int kStarts = LoneWindow::kRows;

// What each lane's round begins with.
struct Deals {
  CardRow first, upcard, second, hole;
  Row<std::uint8_t> thousands;      // of the opening's place: the count that plays go by, and a dealer's natural
  Row<std::uint8_t> betting_count;  // as a table's index; unknown if either count is
};

// A hand in each lane. Its cards are values less one.
struct Hands {
  // Added to the sum, so that one too high for a DrawTable is below zero.
  static constexpr int kBias = 128 - DrawTable::kSums;

  ByteVector sum, lowest_card;

  HWY_INLINE Hands(ByteVector one, ByteVector other)
      : sum(hn::Add(hn::Add(one, other), all(kBias))), lowest_card(hn::Min(one, other)) {}

  HWY_INLINE void add(ByteVector card) {
    sum = hn::Add(sum, card);
    lowest_card = hn::Min(lowest_card, card);
  }
  HWY_INLINE ByteMask has_ace() const { return hn::Eq(lowest_card, all(0)); }
  HWY_INLINE ByteVector total(ByteVector drawn) const {
    const ByteVector hard = hn::Add(hn::Add(sum, drawn), all(2 - kBias));
    return hn::Add(hard, hn::IfThenElseZero(hn::And(has_ace(), hn::Lt(hard, all(12))), all(10)));
  }
  HWY_INLINE ByteMask is_natural() const { return hn::And(has_ace(), hn::Eq(sum, all(kBias + kTen - 1))); }
  HWY_INLINE ByteVector habits_that_draw(const DrawTable& table) const {
    return hn::IfThenElse(has_ace(), look_up_or_zero(&table.habits[DrawTable::kSums], sum),
                          look_up_or_zero(table.habits.data(), sum));
  }
};

// The cards that each lane would draw.
using Draws = std::array<ByteVector, Courses::kDraws>;

struct Drawing {
  ByteVector total, drawn;
  ByteMask finished;
};

// `habit` is the bit of each hand's habit, or none if it does not draw. Every hand takes all the cards, and a copy
// keeps those that it wanted, so that no lookup waits for the one before.
HWY_INLINE Drawing draw(Hands hand, ByteVector habit, const DrawTable* tables, const Draws& cards) {
  Hands kept = hand;
  ByteVector drawn = all(Courses::kDraws);
#pragma GCC unroll 4
  for (int index = 0; index < Courses::kDraws; ++index) {
    const ByteMask stands = hn::Eq(habit, all(0));
    hand.add(cards[index]);
    kept.sum = hn::IfThenElse(stands, kept.sum, hand.sum);
    kept.lowest_card = hn::IfThenElse(stands, kept.lowest_card, hand.lowest_card);
    drawn = hn::Add(drawn, hn::VecFromMask(Bytes(), stands));
    habit = hn::And(habit, hand.habits_that_draw(tables[index]));
  }
  return {kept.total(drawn), drawn, hn::Eq(habit, all(0))};
}

struct Turns {
  ByteVector end, drawn;
};

HWY_INLINE auto widened(const Row<std::uint8_t>& row, std::size_t lane) {
  return hn::PromoteTo(Shorts(), hn::Load(hn::Rebind<std::uint8_t, Shorts>(), &row[lane]));
}

HWY_INLINE void deal(const LoneWindow& window, Deals& deals) {
  const CardRow* rows = window.batch.shoes().rows() + window.first_row;
  for (std::size_t lane = 0; lane < kLanes; lane += hn::Lanes(Bytes())) {
    const ByteVector start = load(window.starts, lane);
    const auto [first, upcard, second, hole] = rows_at<kOpeningCards, kStarts>(rows, lane, start);
    store(first, deals.first, lane);
    store(upcard, deals.upcard, lane);
    store(second, deals.second, lane);
    store(hole, deals.hole, lane);
    store(hn::IfThenElseZero(Hands(upcard, hole).is_natural(), all(1)), deals.thousands, lane);
  }
}

HWY_INLINE void add_counts(const LoneWindow& window, Deals& deals) {
  const Row<std::uint8_t>* before_deal = window.batch.betting().rows() + window.first_row;
  const Row<std::uint8_t>* before_hole = window.batch.playing().rows() + window.first_row + kOpeningCards - 1;
  const ByteVector lowest = all(window.seat.lowest_count), highest = all(window.seat.highest_count);
  for (std::size_t lane = 0; lane < kLanes; lane += hn::Lanes(Bytes())) {
    const ByteVector start = load(window.starts, lane);
    const auto [betting] = rows_at<1, kStarts>(before_deal, lane, start);
    const auto [playing] = rows_at<1, kStarts>(before_hole, lane, start);
    store(hn::IfThenElse(hn::Eq(playing, all(kUnknownCount)), playing, betting), deals.betting_count, lane);
    const ByteVector from_lowest = hn::Sub(hn::Clamp(hn::Sub(playing, all(kFarthestCount)), lowest, highest), lowest);
    store(hn::Add(load(deals.thousands, lane), hn::Add(from_lowest, from_lowest)), deals.thousands, lane);
  }
}

// The openings are too many for shuffles, and plain loads are quicker than a vector's gathers.
HWY_INLINE void look_up_openings(LoneWindow& window, const Deals& deals) {
  const auto ten = hn::Set(Shorts(), kValues);
#pragma GCC unroll 4
  for (std::size_t lane = 0; lane < kLanes; lane += hn::Lanes(Shorts())) {
    auto place = widened(deals.thousands, lane);
    place = hn::Add(hn::Mul(place, ten), widened(deals.first, lane));
    place = hn::Add(hn::Mul(place, ten), widened(deals.upcard, lane));
    hn::Store(hn::Add(hn::Mul(place, ten), widened(deals.second, lane)), Shorts(), &window.places[lane]);
  }
  const Courses::Move* openings = window.seat.openings.data();
#pragma GCC unroll 32
  for (int lane = 0; lane < kLanes; ++lane) window.moves[lane] = openings[window.places[lane]];
}

HWY_INLINE Turns play_seat(const Courses::Tables& courses, Hands hand, ByteVector move, const Draws& cards) {
  const ByteVector course = hn::Sub(move, all(Courses::kDraw));
  const auto [total, drawn, finished] =
      draw(hand, look_up_or_zero(courses.habits.data(), course), courses.draws.data(), cards);
  static_assert(Courses::kMostCourses == 1 << 4);
  const ByteVector row =
      look_up<sizeof(courses.rows)>(courses.rows.data(), hn::Add(course, hn::ShiftLeft<4>(hn::Sub(drawn, all(1)))));
  const ByteVector place = hn::Clamp(hn::Sub(total, all(Courses::kLowestTotal)), all(0), all(Courses::kTotals - 1));
  const ByteVector ending = hn::IfThenElseZero(finished, look_up(courses.endings, hn::Add(row, place)));
  return {hn::IfThenElse(hn::Lt(course, all(0)), move, ending), drawn};
}

// Its end is one of the dealer machine's, or below zero if these cards are too few.
HWY_INLINE Turns play_dealer(const LoneSeat& seat, Hands hand, ByteVector plays, const Draws& cards) {
  // With this bias on a total, one that the dealer stands on is below zero.
  constexpr int kStanding = -128;
  const ByteMask natural = hand.is_natural();
  hand.sum = hn::Add(hand.sum, all(2 - Hands::kBias + kStanding - kLowestDealersEnd));
  const auto total = [&]() HWY_ATTR {
    return hn::Add(hand.sum, hn::IfThenElseZero(hand.has_ace(), look_up_or_zero(seat.dealers_ace.data(), hand.sum)));
  };
  ByteVector kept = hn::IfThenElse(hn::MaskFromVec(plays), total(), all(kStanding));
  ByteVector drawn = all(Courses::kDraws);
#pragma GCC unroll 4
  for (const ByteVector card : cards) {
    const ByteMask stands = hn::Lt(kept, all(0));
    hand.add(card);
    hand.sum = hn::Add(hand.sum, all(1));
    kept = hn::IfThenElse(stands, kept, total());
    drawn = hn::Add(drawn, hn::VecFromMask(Bytes(), stands));
  }
  const ByteVector end = hn::Min(hn::Xor(kept, all(kStanding)), all(DealerMachine::kNatural - 1));
  return {hn::IfThenElse(natural, all(DealerMachine::kNatural), end), drawn};
}

template <bool kCounted>
HWY_INLINE LoneWindow::Unplayed play_out(LoneWindow& window, const Deals& deals, Row<std::uint8_t>& bins) {
  const LoneSeat& seat = window.seat;
  const CardRow* draws = window.batch.shoes().rows() + window.first_row + kOpeningCards;
  const ByteVector past_starts = all(std::min(LoneWindow::kRows, window.cut_card - window.first_row));
  const ByteVector past_ready = all(std::clamp<int>(window.batch.ready() - window.first_row + 1, 0, LoneWindow::kGone));
  LoneWindow::Unplayed unplayed{};
  for (std::size_t lane = 0; lane < kLanes; lane += hn::Lanes(Bytes())) {
    const ByteVector start = load(window.starts, lane);
    const ByteVector upcard = load(deals.upcard, lane);
    const ByteVector move = load(window.moves, lane);
    const Turns mine =
        play_seat(seat.courses, {load(deals.first, lane), load(deals.second, lane)},
                  hn::Max(move, all(Courses::kUnplayed)), rows_at<Courses::kDraws, kStarts>(draws, lane, start));
    const ByteVector after_mine = hn::Add(start, mine.drawn);
    const ByteVector dealer_plays = look_up<Courses::kMostEndings>(seat.makes_dealer_play.bytes.data(), mine.end);
    const Turns dealers = play_dealer(seat, {upcard, load(deals.hole, lane)}, dealer_plays,
                                      rows_at<Courses::kDraws, kStarts + Courses::kDraws>(draws, lane, after_mine));
    static_assert(DealerMachine::kEnds == 1 << 3);
    const ByteVector bin = look_up(seat.outcome_bins, hn::Add(hn::ShiftLeft<3>(mine.end), dealers.end));
    const ByteVector end = hn::Add(hn::Add(after_mine, dealers.drawn), all(kOpeningCards));

    const ByteMask starts_here = hn::Lt(start, past_starts);
    ByteMask bets = starts_here;
    if constexpr (kCounted) {
      const ByteVector count = hn::Sub(load(deals.betting_count, lane), all(kFarthestCount));
      bets = hn::And(bets, hn::And(hn::Gt(count, all(window.leave_below - 1)), hn::Lt(count, all(kFarthestCount + 1))));
    }
    const ByteMask played = hn::And(hn::AndNot(hn::Eq(bin, all(0)), bets),
                                    hn::AndNot(hn::Lt(dealers.end, all(0)), hn::Lt(end, past_ready)));
    const ByteMask splits = hn::And(bets, hn::Lt(move, all(0)));
    store(hn::Add(hn::IfThenElseZero(played, bin), upcard), bins, lane);
    store(hn::IfThenElse(played, end, start), window.starts, lane);
    const auto add = [&](LaneSet& lanes, ByteMask mask)
                         HWY_ATTR { lanes.words[lane / 64] |= bits_of(Bytes(), mask) << lane % 64; };
    add(unplayed.splits, splits);
    add(unplayed.long_hands, hn::AndNot(hn::Or(played, splits), bets));
    if constexpr (kCounted) add(unplayed.without_bets, hn::AndNot(bets, starts_here));
  }
  return unplayed;
}

template <bool kCounted>
HWY_INLINE LoneWindow::Unplayed play_rounds(LoneWindow& window) {
  Deals deals;
  deal(window, deals);
  if constexpr (kCounted) add_counts(window, deals);
  look_up_openings(window, deals);
  Row<std::uint8_t> bins;
  const LoneWindow::Unplayed unplayed = play_out<kCounted>(window, deals, bins);

  static_assert(LoneSeat::kBinsAtCount == 1 << 8);
  LaneRow& kept = window.bins[window.played++];
#pragma GCC unroll 8
  for (std::size_t lane = 0; lane < kLanes; lane += hn::Lanes(Shorts())) {
    const auto bin = widened(bins, lane);
    hn::Store(kCounted ? hn::Add(hn::ShiftLeft<8>(widened(deals.betting_count, lane)), bin) : bin, Shorts(),
              &kept[lane]);
  }
  return unplayed;
}

void move_window(LoneWindow& window) {
  std::uint8_t hindmost = LoneWindow::kGone;
  for (const std::uint8_t start : window.starts) hindmost = std::min(hindmost, start);
  for (std::size_t lane = 0; lane < kLanes; lane += hn::Lanes(Bytes())) {
    const ByteVector start = load(window.starts, lane);
    store(hn::Sub(start, hn::IfThenZeroElse(hn::Eq(start, all(LoneWindow::kGone)), all(hindmost))), window.starts,
          lane);
  }
  window.first_row = hindmost == LoneWindow::kGone ? window.cut_card : window.first_row + hindmost;
}

LoneWindow::Unplayed play_window(LoneWindow& window) {
  return window.batch.counted() ? play_rounds<true>(window) : play_rounds<false>(window);
}

}  // namespace parlor::blackjack::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace parlor::blackjack {

HWY_EXPORT(move_window);
HWY_EXPORT(play_window);

LoneWindow::Unplayed LoneWindow::play() { return HWY_DYNAMIC_DISPATCH(play_window)(*this); }

void LoneWindow::move_on() { HWY_DYNAMIC_DISPATCH(move_window)(*this); }

// A few lanes at a time, whose sums stay in registers.
void LoneWindow::count_rounds(Row<Sample>& made) {
  constexpr int kAtOnce = 8;
  std::uint32_t* counted = times.data();
  const Sample* gains = seat.gains.data();
  const std::span rows(bins.data(), std::exchange(played, 0));
  for (int first = 0; first < kLanes; first += kAtOnce) {
    std::array<Sample, kAtOnce> sums;
    for (const LaneRow& row : rows) {
#pragma GCC unroll 8
      for (int lane = 0; lane < kAtOnce; ++lane) {
        const std::size_t bin = row[first + lane];
        ++counted[bin];
        sums[lane] += gains[bin];
      }
    }
#pragma GCC unroll 8
    for (int lane = 0; lane < kAtOnce; ++lane) made[first + lane] += sums[lane];
  }
}

}  // namespace parlor::blackjack
#endif
