#pragma once

#include <optional>
#include <string>
#include <vector>

namespace parlor::cli {

// Asks what to do, and gives the command line that does it. Nothing if the user leaves.
std::optional<std::vector<std::string>> choose_from_menu();

}  // namespace parlor::cli
