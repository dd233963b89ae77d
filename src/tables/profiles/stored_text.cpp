#include "tables/profiles/stored_text.hpp"

#include "blackjack/game/settings.hpp"
#include "support/text.hpp"
#include "tables/json_building.hpp"

namespace parlor::tables {
namespace {

using blackjack::Action;
using blackjack::Rules;

void require_sense(bool makes_sense) {
  if (!makes_sense) throw std::invalid_argument("stored text makes no sense");
}

template <class Read>
auto read_or_report_damage(const store::Profile& profile, const std::string& text, Read read) {
  try {
    return read(Json::parse(text));
  } catch (const std::exception&) {
    throw profile.damaged();
  }
}

template <class Value>
std::optional<Value> optional_at(const Json& json, const char* key) {
  return json.contains(key) ? std::optional(json[key].get<Value>()) : std::nullopt;
}

std::vector<Card> cards_at(const Json& json, const char* key) { return parse_cards(json.at(key).get<std::string>()); }

std::vector<Action> actions_at(const Json& json, const char* key) {
  std::vector<Action> actions;
  for (const std::string_view word : split(json.at(key).get_ref<const std::string&>())) {
    actions.push_back(blackjack::action_named(word).value());
  }
  return actions;
}

// Every rule is written out, so that a change to a preset cannot change an old round.
Json stored_rules(const Rules& rules) {
  Json json = {{"rules", to_string(rules.preset)}};
  for (const blackjack::Setting& rule : blackjack::settings()) json[rule.key] = rule.get(rules);
  return json;
}

Rules rules_in(const Json& json) {
  Rules rules = Rules::of(blackjack::preset_named(json.at("rules").get<std::string>()).value());
  for (const auto& [key, value] : json.items()) {
    if (key != "rules") blackjack::setting(key).set(rules, value.get<std::string>());
  }
  return rules;
}

Json stored_record(const RoundRecord& record) {
  const auto stored_seat = [](const SeatRecord& seat) {
    Json json = {{"name", seat.name}, {"bet", seat.bet}, {"cash", seat.cash.value()}};
    if (seat.automated) json["automated"] = true;
    return json;
  };
  Json json = {{"seats", json_list(record.seats, stored_seat)},
               {"cards", to_string(record.cards)},
               {"actions", actions_text(record.actions)}};
  if (record.dealer_cash) json["dealer_cash"] = *record.dealer_cash;
  if (record.abandoned) json["abandoned"] = true;
  return json;
}

RoundRecord record_in(const Json& json, const Rules& rules) {
  RoundRecord record = {.rules = rules,
                        .dealer_cash = optional_at<Cents>(json, "dealer_cash"),
                        .cards = cards_at(json, "cards"),
                        .actions = actions_at(json, "actions"),
                        .abandoned = json.value("abandoned", false)};
  for (const Json& stored : json.at("seats")) {
    const SeatRecord& seat = record.seats.emplace_back(
        SeatRecord{printable(stored.at("name").get<std::string>()), stored.value("automated", false),
                   stored.at("bet").get<Cents>(), stored.at("cash").get<Cents>()});
    require_sense(!trim(seat.name).empty() && seat.bet > 0 && seat.bet <= std::min(*seat.cash, kMostMoney));
  }
  return record;
}

bool has_seat(const RoundRecord& record, int seat) { return seat >= 0 && seat < std::ssize(record.seats); }

}  // namespace

std::string actions_text(const std::vector<Action>& actions) {
  std::string text;
  for (const Action action : actions) text.append(text.empty() ? "" : " ").append(to_string(action));
  return text;
}

std::string to_stored_text(const UnfinishedRound& round) {
  const auto& [record, order] = round.saved;
  Json json = {{"rules", stored_rules(record.rules)},
               {"record", stored_record(record)},
               {"shoe", to_string(order.cards)},
               {"discards", order.discards}};
  if (round.seat) json["seat"] = *round.seat;
  return to_text(json);
}

UnfinishedRound read_unfinished_round(const store::Profile& profile, const std::string& text) {
  return read_or_report_damage(profile, text, [](const Json& json) {
    const RoundRecord record = record_in(json.at("record"), rules_in(json.at("rules")));
    const int discards = json.at("discards").get<int>();
    require_sense(discards >= 0 && discards <= record.rules.shoe_size());
    const Stock::Order order = {cards_at(json, "shoe"), discards, discards + static_cast<int>(record.cards.size())};
    const std::optional<int> seat = optional_at<int>(json, "seat");
    require_sense(std::max(order.dealt, record.rules.shoe_size()) <= std::ssize(order.cards));
    require_sense(has_seat(record, seat.value_or(0)) && round_after(record).need() == blackjack::Round::Need::kAction);
    return UnfinishedRound{{record, order}, seat};
  });
}

std::string to_stored_text(const Rules& rules) { return to_text(stored_rules(rules)); }

std::string to_stored_text(const RoundRecord& record) { return to_text(stored_record(record)); }

RoundRecord RoundReader::read(const store::StoredRound& round) {
  if (round.rules != rules_text_) rules_ = read_or_report_damage(profile_, round.rules, rules_in);
  rules_text_ = round.rules;
  return read_or_report_damage(profile_, round.record, [&](const Json& json) {
    RoundRecord record = record_in(json, rules_);
    require_sense(has_seat(record, round.seat) && round_after(record).over());
    return record;
  });
}

// Only values matter to a lesson, and without suits or order the same mistake made twice is the same text.
std::string to_stored_text(const Lesson& lesson) {
  const auto& [rules, situation, hands, count] = lesson.decision;
  std::vector<int> values;
  for (const Card card : situation.hand.cards()) values.push_back(blackjack::value_of(card));
  std::ranges::sort(values);
  Json json = {{"rules", stored_rules(rules)},           {"hand", values}, {"upcard", situation.upcard},
               {"allowed", names_of(situation.allowed)}, {"hands", hands}, {"best", to_string(lesson.best)}};
  if (count) json["count"] = *count;
  return to_text(json);
}

Lesson read_lesson(const store::Profile& profile, const std::string& text) {
  return read_or_report_damage(profile, text, [](const Json& json) {
    const auto value_in = [](const Json& value) {
      require_sense(value >= blackjack::kAce && value <= blackjack::kTen);
      return value.get<int>();
    };
    blackjack::Situation situation = {.upcard = value_in(json.at("upcard"))};
    for (const Json& value : json.at("hand")) {
      situation.hand.add(blackjack::card_worth(value_in(value)));
      require_sense(!situation.hand.bust());
    }
    for (const Json& name : json.at("allowed")) {
      situation.allowed.add_if(true, blackjack::action_named(name.get<std::string>()).value());
    }
    const Lesson lesson = {
        {rules_in(json.at("rules")), situation, json.at("hands").get<int>(), optional_at<int>(json, "count")},
        actions_at(json, "best").at(0)};
    require_sense(situation.allowed.has(lesson.best));
    return lesson;
  });
}

}  // namespace parlor::tables
