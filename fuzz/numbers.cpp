#include "support/numbers.hpp"

#include "fuzzer.hpp"
#include "support/money.hpp"

void parlor::fuzz::try_input(std::string_view input) {
  if (const auto count = unless_refused([&] { return parse_count(input, "a count"); })) {
    assert(parse_count(std::to_string(*count), "a count") == *count);
  }
  if (const auto share = unless_refused([&] { return parse_number(input, "a share", 0, 1); })) {
    assert(*share >= 0 && *share <= 1);
  }
  if (const auto amount = unless_refused([&] { return parse_money(input, "a bet"); })) {
    assert(*amount > 0 && *amount <= kMostMoney);
    assert(parse_money(format_money(*amount), "a bet") == *amount);
  }
}
