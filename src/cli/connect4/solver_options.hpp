#pragma once

#include <vector>

#include "cli/command.hpp"
#include "connect4/solver.hpp"

namespace parlor::cli {

Option table_size_option();
// That and --no-book.
std::vector<Option> solver_options();

connect4::SolverSettings solver_settings_from(const Arguments& arguments);

}  // namespace parlor::cli
