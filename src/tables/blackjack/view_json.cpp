#include "tables/blackjack/view_json.hpp"

#include "blackjack/game/settings.hpp"
#include "lab/rules_file.hpp"
#include "tables/json_building.hpp"

namespace parlor::tables {
namespace {

std::string card_name(Card card) { return to_string(card); }

Json seat_json(blackjack::Preset table, const SeatView& seat) {
  const auto outcome = [&](Cents net) { return outcome_word(table, net); };
  const auto played_hand = [&](const HandView& hand) {
    Json json = hand_json(hand);
    json.update({{"doubled", hand.doubled},
                 {"stake", to_dollars(hand.stake)},
                 {"net", json_or_null(hand.net, to_dollars)},
                 {"outcome", json_or_null(hand.net, outcome)}});
    return json;
  };
  return {{"name", seat.name},
          {"automated", seat.automated},
          {"bet", to_dollars(seat.bet)},
          {"insurance", to_dollars(seat.insurance)},
          {"hands", json_list(seat.hands, played_hand)},
          {"net", json_or_null(seat.net, to_dollars)},
          {"outcome", json_or_null(seat.net, outcome)}};
}

Json event_json(const RoundEvent& event) {
  constexpr std::array kKinds = {"deal", "peek", "action", "draw", "reveal", "result"};
  return {{"kind", kKinds[static_cast<int>(event.kind)]},
          {"seat", event.seat == blackjack::Round::kDealer ? Json() : Json(event.seat)},
          {"hand", event.hand},
          {"card", json_or_null(event.card, card_name)},
          {"action", json_or_null(event.action, [](blackjack::Action action) { return to_string(action); })},
          {"text", event.text}};
}

Json purse_json(const PurseView& seat) {
  return {{"name", seat.name},
          {"automated", seat.automated},
          {"cash", to_dollars(seat.cash)},
          {"net", to_dollars(seat.net)},
          {"last_bet", json_or_null(seat.last_bet, to_dollars)},
          {"plays", seat.plays}};
}

Json values_json(const std::vector<ActionValue>& values) {
  return json_list(values, [](ActionValue each) {
    return Json{{"action", to_string(each.action)}, {"ev", each.value}};
  });
}

Json advice_json(const Advice& advice) {
  return {{"best", to_string(advice.best)}, {"values", values_json(advice.values)}, {"text", advice.text}};
}

Json summary_json(const Summary& summary) {
  const auto mistake_json = [](const Mistake& mistake) {
    return Json{{"round", mistake.round}, {"text", mistake.text}, {"cost", mistake.cost / 100}};
  };
  return {{"rounds", summary.rounds},
          {"decisions", summary.decisions},
          {"right", summary.right},
          {"result", to_dollars(summary.result)},
          {"edge", to_dollars(summary.edge)},
          {"mistakes", to_dollars(summary.mistakes)},
          {"luck", to_dollars(summary.luck)},
          {"counts_asked", summary.counts_asked},
          {"counts_right", summary.counts_right},
          {"dearest", json_list(summary.dearest, mistake_json)}};
}

Json coach_json(const CoachView& coach) {
  return {{"on", coach.on},
          {"asks_count", coach.asks_count},
          {"hint", json_or_null(coach.hint, advice_json)},
          {"verdict", json_or_null(coach.verdict, verdict_json)},
          {"summary", json_or_null(coach.summary, summary_json)}};
}

}  // namespace

Json hand_json(const HandView& hand) {
  return {{"cards", json_list(hand.hand.cards(), card_name)},
          {"hole_card", hand.hole_card},
          {"total", hand.hand.total()},
          {"soft", hand.hand.soft()},
          {"status", to_string(hand.status)},
          {"in_turn", hand.in_turn}};
}

Json choices_json(const std::vector<Choice>& choices) {
  return json_list(choices, [](const Choice& choice) {
    return Json{{"command", to_string(choice.action)}, {"label", choice.label}, {"key", std::string(1, choice.key)}};
  });
}

Json verdict_json(const Verdict& verdict) {
  constexpr std::array kGrades = {"right", "close", "mistake"};
  return {{"grade", kGrades[static_cast<int>(verdict.grade)]},
          {"text", verdict.text},
          {"cost", verdict.cost / 100},
          {"values", values_json(verdict.values)}};
}

Json round_json(const RoundView& round) {
  return {{"settled", round.settled},
          {"seats", json_list(round.seats, [&](const SeatView& seat) { return seat_json(round.table, seat); })},
          {"dealer", hand_json(round.dealer)}};
}

Json frames_json(const std::vector<Frame>& frames) {
  return json_list(frames, [](const Frame& frame) {
    return Json{{"event", event_json(frame.event)}, {"round", round_json(frame.round)}};
  });
}

Json view_json(const BlackjackView& view) {
  constexpr std::array kPhases = {"bet", "deal", "play", "over"};
  return {{"step", view.step},
          {"table", to_string(view.rules.preset)},
          {"rules", lab::rules_json(view.rules)},
          {"rules_text", describe(view.rules)},
          {"phase", kPhases[static_cast<int>(view.phase)]},
          {"seats", json_list(view.seats, purse_json)},
          {"dealer_points", json_or_null(view.dealer_points, to_dollars)},
          {"bettor", json_or_null(view.bettor)},
          {"unit", to_dollars(view.unit)},
          {"shoe",
           {{"size", view.shoe.size},
            {"dealt", view.shoe.dealt},
            {"cut_card", view.shoe.cut_card},
            {"reuses_discards", view.shoe.reuses_discards}}},
          {"round_number", view.round_number},
          {"round", view.frames.empty() ? Json() : round_json(view.frames.back().round)},
          {"events", json_list(view.frames, [](const Frame& frame) { return event_json(frame.event); })},
          {"question", view.question},
          {"choices", choices_json(view.choices)},
          {"ending", view.ending},
          {"notice", view.notice},
          {"profile", json_or_null(view.profile)},
          {"coach", coach_json(view.coach)}};
}

}  // namespace parlor::tables
