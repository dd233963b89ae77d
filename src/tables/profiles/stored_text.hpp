#pragma once

#include <optional>
#include <string>

#include "store/profile.hpp"
#include "tables/blackjack/table.hpp"
#include "tables/coach/judge.hpp"

// The JSON in a profile's text columns. It names cards and actions, never seeds, and is a promise to later releases.
// The readers throw StoreError for text that makes no sense.
namespace parlor::tables {

struct UnfinishedRound {
  SavedRound saved;
  std::optional<int> seat;  // the profile's, if it has one in this round
};

std::string to_stored_text(const UnfinishedRound& round);
UnfinishedRound read_unfinished_round(const store::Profile& profile, const std::string& text);

std::string to_stored_text(const blackjack::Rules& rules);
// Without its rules, which many rounds share.
std::string to_stored_text(const RoundRecord& record);

// Reads finished rounds, quickly if many are under the same rules.
class RoundReader {
 public:
  explicit RoundReader(store::Profile profile) : profile_(std::move(profile)) {}

  RoundRecord read(const store::StoredRound& round);

 private:
  store::Profile profile_;
  std::optional<std::string> rules_text_;
  blackjack::Rules rules_;
};

std::string to_stored_text(const Lesson& lesson);
Lesson read_lesson(const store::Profile& profile, const std::string& text);

// "hit stand"
std::string actions_text(const std::vector<blackjack::Action>& actions);

}  // namespace parlor::tables
