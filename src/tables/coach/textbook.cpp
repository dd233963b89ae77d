#include "tables/coach/textbook.hpp"

#include <map>
#include <mutex>

#include "blackjack/exact/analysis.hpp"
#include "blackjack/exact/best_chart.hpp"
#include "blackjack/game/settings.hpp"

namespace parlor::tables {

std::shared_ptr<const Textbook> textbook(const blackjack::Rules& rules) {
  constexpr std::size_t kMostKept = 64;
  static std::mutex mutex;
  static std::map<std::string, std::shared_ptr<const Textbook>> kept;
  const std::string key = to_flags(rules);
  {
    const std::scoped_lock lock(mutex);
    if (const auto found = kept.find(key); found != kept.end()) return found->second;
  }
  const blackjack::Chart chart = best_chart(rules);
  blackjack::Strategy strategy = chart.strategy(rules);
  const double value = game_value(rules, blackjack::Composition(rules), strategy);

  const std::scoped_lock lock(mutex);
  if (kept.size() >= kMostKept) kept.clear();
  return kept[key] = std::make_shared<Textbook>(Textbook{chart, std::move(strategy), value});
}

}  // namespace parlor::tables
