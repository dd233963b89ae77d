#include "parlor/cards.hpp"

#include <gmock/gmock.h>

#include <functional>
#include <set>

#include "harness/chi_square.hpp"

namespace parlor {
namespace {

TEST(Card, ReadsBackWhatItWrites) {
  const Deck deck;
  std::set<std::string> names;
  for (const Card card : deck.cards()) {
    EXPECT_EQ(parse_card(to_string(card)), card);
    names.insert(to_string(card));
  }
  EXPECT_EQ(names.size(), 52U);
}

TEST(Card, IsReadAsPeopleTypeIt) {
  EXPECT_EQ(to_string(parse_cards("as, th,10♦  q♣\uFE0F 2♡")), "AS 10H 10D QC 2H");
  EXPECT_TRUE(parse_cards(" ").empty());
  for (const char* text : {"", "A", "1S", "11H", "AX", "ASS", "SA", "AS KH"})
    EXPECT_THROW(parse_card(text), InputError) << text;
}

TEST(Card, BeatsByFaceAndThenBySuit) {
  const std::vector<Card> falling = parse_cards("AS AH AD AC KS QC JS 10H 9S 2S 2C");
  for (std::size_t one = 0; one < falling.size(); ++one) {
    for (std::size_t other = 0; other < falling.size(); ++other)
      EXPECT_EQ(beats(falling[one], falling[other]), one < other);
  }
}

TEST(Deck, DealsAlternatelyFromTheTop) {
  Deck deck(parse_cards("AS KH 10D 2C 7S"));
  const auto hands = deck.deal_two_hands(2).value();
  EXPECT_EQ(to_string(hands[0]), "AS 10D");
  EXPECT_EQ(to_string(hands[1]), "KH 2C");
  EXPECT_EQ(to_string(deck.cards()), "7S");
}

TEST(Deck, WithTooFewCardsDealsNone) {
  Deck deck;
  EXPECT_FALSE(deck.deal_two_hands(27));
  EXPECT_FALSE(deck.deal_two_hands(std::size_t{1} << 63));
  EXPECT_TRUE(deck.deal_two_hands(0).value()[0].empty());
  EXPECT_EQ(deck.size(), 52U);
  EXPECT_TRUE(deck.deal_two_hands(26));
  EXPECT_FALSE(deck.draw());
}

TEST(Deck, HoldsNoCardTwice) { EXPECT_THROW(Deck(parse_cards("AS KH as")), InputError); }

bool puts_each_card_everywhere_alike(const std::function<void(std::span<int>)>& shuffle) {
  constexpr int kShuffles = 20'000;
  std::vector<double> counts(52 * 52);
  for (int trial = 0; trial < kShuffles; ++trial) {
    std::array<int, 52> order{};
    for (int place = 0; place < 52; ++place) order[place] = place;
    shuffle(order);
    for (int place = 0; place < 52; ++place) ++counts[52 * place + order[place]];
  }
  return test::fits(counts, std::vector(counts.size(), kShuffles / 52.0), 52 * 51);
}

TEST(Shuffle, PassesAChiSquareTestThatABiasedOneFails) {
  Random random(1);
  EXPECT_TRUE(puts_each_card_everywhere_alike([&](std::span<int> cards) { random.shuffle(cards); }));
  EXPECT_FALSE(puts_each_card_everywhere_alike([&](std::span<int> cards) {
    for (int& card : cards) std::swap(card, cards[random.below(52)]);
  }));
}

// The first word of Random123's known answer for Philox4x64-10 with a zero key and counter.
TEST(Random, ASeedMeansTheSameEverywhere) {
  EXPECT_EQ(Random(0).bits(), 0x16554d9eca36314cU);
  EXPECT_NE(Random(0, 1).bits(), Random(0).bits());
  EXPECT_NE(Random::secure().bits(), Random::secure().bits());
}

TEST(Random, IsEvenWhereScalingAloneWouldNotBe) {
  Random random(2);
  int multiples_of_three = 0;
  for (int draw = 0; draw < 9000; ++draw) multiples_of_three += random.below(3U << 30) % 3 == 0 ? 1 : 0;
  EXPECT_NEAR(multiples_of_three, 3000, 200);
}

}  // namespace
}  // namespace parlor
