#pragma once

#include <optional>
#include <string>

#include "cli/command.hpp"

namespace parlor::cli {

// Throws InputError if no file can be written there. It changes nothing, so that a long job can ask before it starts.
void require_writable(const std::string& path);

// The file that an option such as --save names, if it is given. Throws as require_writable does.
std::optional<std::string> output_file_from(const Arguments& arguments, const std::string& name);

}  // namespace parlor::cli
