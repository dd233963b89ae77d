#include "blackjack/simulation/shoe_batch.hpp"

#include <cstring>
#include <span>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "blackjack/simulation/shoe_batch.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "blackjack/simulation/lanes_where.hpp"

HWY_BEFORE_NAMESPACE();
namespace parlor::blackjack::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr auto kSurplus = [] {
  std::array<std::uint16_t, ShoeBatch::kMostRows + 1> surplus{};
  for (int cards = 1; cards <= ShoeBatch::kMostRows; ++cards) surplus[cards] = (1 << 16) % cards;
  return surplus;
}();

// Fills `size` bytes, a multiple of 64, with random bits.
void generate(Generators& generators, void* bytes, std::size_t size) {
  const hn::CappedTag<std::uint64_t, Generators::kCount> words;
  for (std::size_t lane = 0; lane < Generators::kCount; lane += Lanes(words)) {
    auto a = Load(words, &generators.a[lane]);
    auto b = Load(words, &generators.b[lane]);
    auto c = Load(words, &generators.c[lane]);
    auto counter = Load(words, &generators.counter[lane]);
    for (std::size_t word = lane; word < size / sizeof(std::uint64_t); word += Generators::kCount) {
      const auto result = Add(Add(a, b), counter);
      counter = Add(counter, Set(words, 1));
      a = Xor(b, hn::ShiftRight<11>(b));
      b = Add(c, hn::ShiftLeft<3>(c));
      c = Add(hn::RotateRight<40>(c), result);
      Store(result, words, static_cast<std::uint64_t*>(bytes) + word);
    }
    Store(a, words, &generators.a[lane]);
    Store(b, words, &generators.b[lane]);
    Store(c, words, &generators.c[lane]);
    Store(counter, words, &generators.counter[lane]);
  }
}

// Sixteen random bits times the number of cards gives a position in its high half. As in Random::below, the few bits
// that would bias it, known by their low half, are drawn again.
HWY_INLINE void redraw_biased(LaneRow& row, std::uint16_t cards, Random& redraws) {
  const hn::CappedTag<std::uint16_t, kLanes> shorts;
  const auto surplus = Set(shorts, kSurplus[cards]);
  const auto low_half = [&](std::size_t lane) HWY_ATTR { return Mul(Load(shorts, &row[lane]), Set(shorts, cards)); };
  auto least = surplus;
#pragma GCC unroll 8
  for (std::size_t lane = 0; lane < kLanes; lane += Lanes(shorts)) least = Min(least, low_half(lane));
  if (HWY_LIKELY(AllTrue(shorts, Eq(least, surplus)))) return;
  const auto is_biased = [&](std::size_t lane) HWY_ATTR { return Lt(low_half(lane), surplus); };
  lanes_where(shorts, is_biased).for_each([&](std::size_t lane) {
    do {
      row[lane] = static_cast<std::uint16_t>(redraws.bits());
    } while (static_cast<std::uint16_t>(row[lane] * cards) < kSurplus[cards]);
  });
}

// Think of a lane's remaining cards as sorted. The card at a position is worth one less for each running total that
// lies above the position, and those totals lose the card. A true comparison is -1, so both are additions.
template <bool kRemove>
void take_cards(std::span<LaneRow> rows, int cards, std::array<LaneRow, kValues - 1>& at_most) {
  const hn::CappedTag<std::int16_t, kLanes> shorts;
  const hn::RebindToUnsigned<decltype(shorts)> bits;
  const auto signed_lanes = [](std::uint16_t& first) { return reinterpret_cast<std::int16_t*>(&first); };
  for (std::size_t lane = 0; lane < kLanes; lane += Lanes(shorts)) {
    std::array<decltype(Zero(shorts)), kValues - 1> totals;
#pragma GCC unroll 9
    for (int value = 0; value < kValues - 1; ++value) totals[value] = Load(shorts, signed_lanes(at_most[value][lane]));
    auto left = Set(bits, cards);
    for (LaneRow& row : rows) {
      const auto position = BitCast(shorts, MulHigh(Load(bits, &row[lane]), left));
      if constexpr (kRemove) left = Sub(left, Set(bits, 1));
      auto card = Set(shorts, kTen - 1);
#pragma GCC unroll 9
      for (auto& total : totals) {
        const auto above = VecFromMask(shorts, Gt(total, position));
        card = Add(card, above);
        if constexpr (kRemove) total = Add(total, above);
      }
      Store(card, shorts, signed_lanes(row[lane]));
    }
#pragma GCC unroll 9
    for (int value = 0; value < kValues - 1; ++value) Store(totals[value], shorts, signed_lanes(at_most[value][lane]));
  }
}

// `cards` is how many each shoe has before the first of these rows, or 0 for an infinite shoe.
void deal_rows(std::span<LaneRow> rows, int cards, std::array<LaneRow, kValues - 1>& at_most, Generators& generators,
               Random& redraws) {
  generate(generators, rows.data(), rows.size_bytes());
  const bool infinite = cards == 0;
  int left = cards;
  for (LaneRow& row : rows) redraw_biased(row, infinite ? kCardsInDeck : left--, redraws);
  infinite ? take_cards<false>(rows, kCardsInDeck, at_most) : take_cards<true>(rows, cards, at_most);
}

// Each batch has generators of its own, seeded by the block's, so no batch depends on how deep another was dealt.
void start_batch(int decks, Generators& of_block, Generators& of_batch, std::array<LaneRow, kValues - 1>& at_most) {
  generate(of_block, &of_batch, offsetof(Generators, counter));
  of_batch.counter = of_block.counter;
  const hn::CappedTag<std::uint16_t, kLanes> shorts;
  for (int value = kAce; value < kTen; ++value) {
    const auto total = Set(shorts, static_cast<std::uint16_t>(std::max(decks, 1) * copies_in_deck(value) * value));
    for (std::size_t lane = 0; lane < kLanes; lane += Lanes(shorts)) Store(total, shorts, &at_most[value - 1][lane]);
  }
}

}  // namespace parlor::blackjack::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace parlor::blackjack {

HWY_EXPORT(deal_rows);
HWY_EXPORT(start_batch);

ShoeBatch::ShoeBatch(int decks, std::uint64_t seed, std::uint64_t block)
    : decks_(decks), depth_(decks == kInfiniteDecks ? kMostRows : decks * kCardsInDeck), redraws_(seed, block) {
  for (auto* words : {&of_block_.a, &of_block_.b, &of_block_.c, &of_block_.counter}) {
    for (std::uint64_t& word : *words) word = redraws_.bits();
  }
}

void ShoeBatch::shuffle() {
  HWY_DYNAMIC_DISPATCH(start_batch)(decks_, of_block_, of_batch_, at_most_);
  key_ = of_batch_.a[0];
  redraws_ = Random(key_);
  dealt_ = 0;
}

void ShoeBatch::deal_through(int last_row) {
  // Few enough rows at a time to stay in the fastest cache.
  constexpr int kRowsAtOnce = 32;
  while (dealt_ <= last_row) {
    const auto rows = std::span(rows_).subspan(dealt_, std::min(kRowsAtOnce, last_row + 1 - dealt_));
    HWY_DYNAMIC_DISPATCH(deal_rows)
    (rows, decks_ == kInfiniteDecks ? 0 : depth_ - dealt_, at_most_, of_batch_, redraws_);
    dealt_ += static_cast<int>(rows.size());
  }
}

}  // namespace parlor::blackjack
#endif
