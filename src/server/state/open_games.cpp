#include "server/state/open_games.hpp"

#include <nlohmann/json.hpp>
#include <utility>

#include "parlor/random.hpp"
#include "server/http/message.hpp"

namespace parlor::server {

// A chance start keeps a tab that outlived an earlier server from matching. 48 bits fit in a JavaScript number.
OpenGame::OpenGame() : revision_(Random::secure().bits() >> 16) {}

Json OpenGame::open(const Json& setup, std::unique_ptr<Game> game) {
  std::unique_lock state_lock(state_mutex_);
  stop_.request_stop();
  state_lock.unlock();
  // Until the game is replaced, a command that was waiting for it finds the stop too.
  const std::scoped_lock lock(game_mutex_);
  state_lock.lock();
  stop_ = {};
  state_lock.unlock();
  game_ = std::move(game);
  return publish(setup);
}

Json OpenGame::state() const {
  const std::scoped_lock lock(state_mutex_);
  if (!state_) throw Refusal(Status::kNotFound, "no game is open here");
  return *state_;
}

Json OpenGame::play(std::uint64_t revision, std::string_view command) {
  const std::scoped_lock lock(game_mutex_);
  if (!game_) throw Refusal(Status::kNotFound, "no game is open here");
  if (revision != revision_) throw Refusal(Status::kConflict, "the game has moved on since that command was chosen");
  game_->play(command, stop_.get_token());
  return publish(state_->at("setup"));
}

std::vector<tables::Lesson> OpenGame::mistakes() {
  const std::scoped_lock lock(game_mutex_);
  return game_ ? game_->mistakes() : std::vector<tables::Lesson>();
}

Json OpenGame::publish(const Json& setup) {
  Json state = {{"revision", ++revision_}, {"setup", setup}};
  state["view"] = game_->view();
  const std::scoped_lock lock(state_mutex_);
  state_ = std::make_shared<const Json>(state);
  return state;
}

}  // namespace parlor::server
