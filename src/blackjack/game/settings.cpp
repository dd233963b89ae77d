#include "blackjack/game/settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "support/numbers.hpp"
#include "support/text.hpp"

namespace parlor::blackjack {
namespace {

// A rule whose member holds `first` for its first choice, and counts up from there.
template <class Value>
Setting one_of(const std::string& key, const std::string& help, Value Rules::*member,
               const std::vector<std::string>& choices, int first = 0) {
  const auto get = [=](const Rules& rules) { return choices[static_cast<int>(rules.*member) - first]; };
  const auto set = [=](Rules& rules, std::string_view text) {
    const auto found = std::ranges::find(choices, lower(trim(text)));
    if (found == choices.end()) {
      throw InputError(fmt::format("{} must be {}, not {}", key, list_in_words(choices), quote(text)));
    }
    rules.*member = static_cast<Value>(found - choices.begin() + first);
  };
  return {key, help, fmt::to_string(fmt::join(choices, "|")), choices, get, set};
}

Setting yes_or_no(const std::string& key, const std::string& help, bool Rules::*member) {
  const auto get = [=](const Rules& rules) { return rules.*member ? "yes" : "no"; };
  const auto set = [=](Rules& rules, std::string_view text) {
    const std::string word = lower(trim(text));
    const bool yes = word == "yes" || word == "true";
    if (!yes && word != "no" && word != "false") {
      throw InputError(fmt::format("{} must be true or false, not {}", key, quote(text)));
    }
    rules.*member = yes;
  };
  return {key, help, "", {"yes", "no"}, get, set};
}

void set_penetration(Rules& rules, std::string_view text) {
  text = trim(text);
  rules.penetration = text.ends_with('%')
                          ? parse_number(text.substr(0, text.size() - 1), "penetration in %", 0, 100) / 100
                          : parse_number(text, "penetration", 0, 1);
}

void set_payout(Rules& rules, std::string_view text) {
  constexpr int kLargestTerm = 1000;
  const std::size_t colon = text.find_first_of(":/");
  const int win = to_integer(trim(text.substr(0, colon))).value_or(0);
  const int stake = colon == std::string_view::npos ? 0 : to_integer(trim(text.substr(colon + 1))).value_or(0);
  if (std::min(win, stake) < 1 || std::max(win, stake) > kLargestTerm) {
    throw InputError(fmt::format("blackjack-pays must be a ratio of whole numbers from 1 to {}, such as 3:2, not {}",
                                 kLargestTerm, quote(text)));
  }
  rules.blackjack_pays = {win / std::gcd(win, stake), stake / std::gcd(win, stake)};
}

std::string payout(const Rules& rules) {
  return fmt::format("{}:{}", rules.blackjack_pays.win, rules.blackjack_pays.stake);
}

std::string describe_shoe(const Rules& rules) {
  if (rules.infinite()) return "infinite shoe";
  if (rules.cut_card() == 0) return counted(rules.decks, "deck") + ", shuffled every round";
  return fmt::format("{}, {:g}% dealt", counted(rules.decks, "deck"), 100 * rules.penetration);
}

std::string describe_splitting(const Rules& rules) {
  if (rules.split_hands == 1) return "no splitting";
  std::string text = fmt::format("split to {} hands", rules.split_hands);
  if (rules.split_by == SplitBy::kRank) text += " by rank";
  if (rules.doubling != Doubling::kNone) text += rules.double_after_split ? ", DAS" : ", no DAS";
  if (rules.resplit_aces) text += ", resplit aces";
  if (rules.hit_split_aces) text += ", hit split aces";
  return text;
}

}  // namespace

std::string Setting::flag_for(std::string_view value) const {
  return is_switch() ? fmt::format("--{}{}", value == "yes" ? "" : "no-", key) : fmt::format("--{} {}", key, value);
}

const std::vector<Setting>& settings() {
  static const std::vector<Setting> kSettings = {
      one_of("decks", "Decks in the shoe", &Rules::decks, {"infinite", "1", "2", "3", "4", "5", "6", "7", "8"}),
      {"penetration",
       "Share of the shoe dealt before a shuffle; 0 shuffles every round",
       "SHARE",
       {"0", "0.5", "0.65", "0.75", "0.85"},
       [](const Rules& rules) { return fmt::to_string(rules.penetration); },
       set_penetration},
      {"blackjack-pays", "What a natural wins", "RATIO", {"3:2", "6:5", "2:1", "1:1"}, payout, set_payout},
      one_of("soft17", "What the dealer does on soft 17", &Rules::soft17, {"stand", "hit"}),
      yes_or_no("peek", "The dealer checks for a natural before anyone plays", &Rules::peek),
      one_of("dealer-natural", "A dealer's natural against a drawn 21", &Rules::dealer_natural, {"wins", "ties"}),
      one_of("double", "Hands that may be doubled", &Rules::doubling, {"any", "9-11", "10-11", "none"}),
      yes_or_no("das", "Doubling after a split", &Rules::double_after_split),
      one_of("split-hands", "Most hands after splitting; 1 is no splitting", &Rules::split_hands, {"1", "2", "3", "4"},
             1),
      one_of("split-by", "What two cards must share to be split at the table", &Rules::split_by, {"value", "rank"}),
      yes_or_no("resplit-aces", "Split aces may be split again", &Rules::resplit_aces),
      yes_or_no("hit-split-aces", "Split aces play on like any other hand", &Rules::hit_split_aces),
      one_of("surrender", "Giving up a hand for half the bet", &Rules::surrender, {"none", "late", "early"}),
      yes_or_no("insurance", "Insurance is offered against an ace", &Rules::insurance),
  };
  return kSettings;
}

const Setting& setting(std::string_view key) {
  std::vector<std::string> keys;
  for (const Setting& each : settings()) {
    if (each.key == key) return each;
    keys.push_back(each.key);
  }
  throw InputError(fmt::format("{} is not a rule; the rules are {}", quote(key), list_in_words(keys, "and")));
}

std::string to_flags(const Rules& rules) {
  std::vector<std::string> flags;
  if (rules.preset != Preset::kCasino) flags.push_back(fmt::format("--rules {}", to_string(rules.preset)));
  for (const Setting& each : settings()) {
    const std::string value = each.get(rules);
    if (value != each.get(Rules::of(rules.preset))) flags.push_back(each.flag_for(value));
  }
  return fmt::to_string(fmt::join(flags, " "));
}

std::string describe(const Rules& rules) {
  const auto value = [&](std::string_view key) { return setting(key).get(rules); };
  std::vector<std::string> parts = {describe_shoe(rules), "blackjack pays " + payout(rules),
                                    fmt::format("dealer {}s on soft 17", value("soft17")),
                                    rules.peek ? "peek" : "no peek"};
  if (rules.dealer_natural == DealerNatural::kTies) parts.emplace_back("a dealer natural ties with 21");
  if (rules.dealer_always_plays()) parts.emplace_back("dealer always plays out");
  parts.push_back(rules.doubling == Doubling::kNone ? "no doubling" : "double " + value("double"));
  parts.push_back(describe_splitting(rules));
  parts.push_back(rules.surrender == Surrender::kNone ? "no surrender" : value("surrender") + " surrender");
  parts.emplace_back(rules.insurance ? "insurance" : "no insurance");
  return fmt::format("{}: {}", to_string(rules.preset), fmt::join(parts, ", "));
}

}  // namespace parlor::blackjack
