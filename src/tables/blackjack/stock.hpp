#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "blackjack/game/rules.hpp"
#include "cards/notation.hpp"

namespace parlor::tables {

// A table's shoe as a plain list. Every card that a round could need is settled before the round starts, so a saved
// round goes on with the same cards whatever becomes of the shuffle.
class Stock {
 public:
  struct Order {
    std::vector<Card> cards;  // the shoe from the top, then the discards as they are dealt if it runs out
    int discards = 0;         // dealt before this round
    int dealt = 0;
  };

  // Shuffled, with `top` on top. Without a seed, chance comes from the system's secure source. Throws InputError.
  Stock(const blackjack::Rules& rules, std::optional<std::uint64_t> seed, std::span<const NamedCard> top = {});
  // Goes on from a saved order.
  Stock(const blackjack::Rules& rules, std::optional<std::uint64_t> seed, Order order);

  void start_round();
  // Nothing once the discards are used up too.
  std::optional<Card> draw();
  // Shuffles if the cut card is out, and says whether it did.
  bool end_round();

  const Order& order() const { return order_; }
  // Whether this round has gone on into the discards.
  bool ran_out() const { return !rules_.infinite() && order_.dealt > rules_.shoe_size(); }
  // The cards of earlier rounds that are still out of the shoe.
  std::span<const Card> discards() const;

 private:
  Random fresh_chance();
  void shuffle(std::span<const NamedCard> top);

  blackjack::Rules rules_;
  std::optional<std::uint64_t> seed_;
  std::uint64_t streams_used_ = 0;
  Order order_;
};

}  // namespace parlor::tables
