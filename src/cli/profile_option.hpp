#pragma once

#include <optional>

#include "cli/command.hpp"
#include "store/profile_file.hpp"

namespace parlor::cli {

// The usual profile file.
store::ProfileFile open_profile_file();

// --profile, with `kept` as the start of its help.
Option profile_option(const std::string& kept);

// The profile to play under, which is made if it is new. Nothing without --profile.
std::optional<store::Profile> profile_from(const Arguments& arguments);

}  // namespace parlor::cli
