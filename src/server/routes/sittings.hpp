#pragma once

#include <memory>

#include "server/routes/route.hpp"

namespace parlor::server {

// The sitting that the call's body asks for, at the one of kPlaces that its path names. Throws InputError.
std::unique_ptr<Game> make_game(const Call& call);

}  // namespace parlor::server
