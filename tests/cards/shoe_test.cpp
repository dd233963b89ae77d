#include "cards/shoe.hpp"

#include <gtest/gtest.h>

#include <set>

namespace parlor {
namespace {

std::multiset<std::string> draw_names(Shoe& shoe, int cards) {
  std::multiset<std::string> names;
  for (int drawn = 0; drawn < cards; ++drawn) names.insert(to_string(shoe.draw().value()));
  return names;
}

TEST(Shoe, StackedCardsComeFirstAndAreTakenFromTheRest) {
  Shoe shoe(1, Random(1));
  shoe.stack(parse_named_cards("A A A AS 7H"));
  EXPECT_EQ(to_string(shoe.remaining().subspan(3, 2)), "AS 7H");
  const std::multiset<std::string> all = draw_names(shoe, 52);
  EXPECT_EQ(std::set(all.begin(), all.end()).size(), 52U);
}

TEST(Shoe, RefusesToStackWhatItLacks) {
  EXPECT_THROW(Shoe(1, Random(1)).stack(parse_named_cards("A A A A A")), InputError);
  EXPECT_THROW(Shoe(2, Random(1)).stack(parse_named_cards("AS AS AS")), InputError);
}

TEST(Shoe, GoesOnWithTheDiscardsAndThenHasNoCard) {
  Shoe shoe(1, Random(2));
  const std::multiset<std::string> discards = draw_names(shoe, 40);
  shoe.start_round();
  draw_names(shoe, 12);
  EXPECT_EQ(draw_names(shoe, 40), discards);
  EXPECT_FALSE(shoe.draw());
  shoe.shuffle();
  EXPECT_EQ(shoe.remaining().size(), 52U);
  EXPECT_EQ(shoe.dealt(), 0);
}

TEST(Shoe, AnInfiniteOneNeverRunsOut) {
  Shoe shoe(kInfiniteDecks, Random(3));
  shoe.stack(parse_named_cards("AS AS"));
  EXPECT_EQ(draw_names(shoe, 2).count("AS"), 2U);
  EXPECT_NEAR(draw_names(shoe, 5200).count("AS"), 100, 45);
}

}  // namespace
}  // namespace parlor
