#include "cli/exit_status.hpp"

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "parlor/error.hpp"

namespace parlor::cli {

Exit attempt(const std::function<void()>& work) {
  try {
    work();
    if (std::fflush(stdout) != 0) throw std::system_error(errno, std::generic_category(), "cannot write the output");
    return {};
  } catch (const InputError& error) {
    return {2, error.what()};
  } catch (const std::system_error& error) {
    // Whoever closed the pipe has read all that they want.
    return error.code() == std::errc::broken_pipe ? Exit() : Exit{1, error.what()};
  } catch (const std::exception& error) {
    return {1, error.what()};
  }
}

int announce(const Exit& exit) {
  std::fflush(stdout);
  if (!exit.message.empty()) std::fprintf(stderr, "parlor: %s\n", exit.message.c_str());
  return exit.status;
}

}  // namespace parlor::cli
