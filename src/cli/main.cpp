#include <cerrno>
#include <cstdio>
#include <system_error>

#include "cli/command_line.hpp"
#include "cli/menu.hpp"
#include "parlor/error.hpp"

namespace {

int fail(int status, const char* message) {
  std::fflush(stdout);
  std::fprintf(stderr, "parlor: %s\n", message);
  return status;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (const auto chosen = words.empty() ? parlor::cli::choose_from_menu() : words) {
      parlor::cli::run_command_line(*chosen);
    }
    if (std::fflush(stdout) != 0) throw std::system_error(errno, std::generic_category(), "cannot write the output");
    return 0;
  } catch (const parlor::InputError& error) {
    return fail(2, error.what());
  } catch (const std::system_error& error) {
    // Whoever closed the pipe has read all that they want.
    return error.code() == std::errc::broken_pipe ? 0 : fail(1, error.what());
  } catch (const std::exception& error) {
    return fail(1, error.what());
  }
}
