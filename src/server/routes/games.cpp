#include <algorithm>
#include <nlohmann/json.hpp>

#include "server/routes/route.hpp"
#include "server/routes/sittings.hpp"
#include "support/numbers.hpp"
#include "support/text.hpp"

namespace parlor::server {
namespace {

OpenGame& game_at(const Call& call) {
  const auto* const place = std::ranges::find(kPlaces, call.parameter);
  if (place == kPlaces.end()) {
    throw Refusal(Status::kNotFound, "a game is at " + list_in_words({kPlaces.begin(), kPlaces.end()}));
  }
  return call.visitor.games[place - kPlaces.begin()];
}

Json show_game(const Call& call) { return game_at(call).state(); }

Json open_game(const Call& call) {
  OpenGame& place = game_at(call);
  return place.open(call.body.json(), make_game(call));
}

Json play_command(const Call& call) {
  call.body.allow_only({"revision", "command"});
  return game_at(call).play(parse_count(call.body.required("revision"), "revision"), call.body.required("command"));
}

}  // namespace

std::vector<Route> game_routes() {
  return {{"GET", "/api/games/*", show_game},
          {"POST", "/api/games/*", open_game},
          {"POST", "/api/games/*/commands", play_command}};
}

}  // namespace parlor::server
