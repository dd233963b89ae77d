#include "cli/connect4/solver_options.hpp"

#include <fmt/core.h>
#include <unistd.h>

namespace parlor::cli {

Option table_size_option() {
  return {"--table-size", "MIB",
          fmt::format("Memory for positions already searched, in MiB (default: {})", connect4::kDefaultTableMebibytes)};
}

std::vector<Option> solver_options() {
  return {flag("--no-book", "Search even where the opening book has the answer"), table_size_option()};
}

connect4::SolverSettings solver_settings_from(const Arguments& arguments) {
  const std::uint64_t installed = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE)) >> 20;
  return {.table_bytes = arguments.count("--table-size", 1, installed).value_or(connect4::kDefaultTableMebibytes) << 20,
          .book = arguments.has("--no-book") ? connect4::Book() : connect4::Book::built_in()};
}

}  // namespace parlor::cli
