#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace parlor::cli {

// Runs the command that the words name, or prints help. Throws InputError for bad usage.
void run_command_line(std::vector<std::string> words, const std::vector<Command>& commands);

}  // namespace parlor::cli
