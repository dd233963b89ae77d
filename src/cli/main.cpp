#include "cli/command_line.hpp"
#include "cli/exit_status.hpp"
#include "cli/menu.hpp"

int main(int argc, char** argv) {
  using namespace parlor::cli;
  return announce(attempt([&] {
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (const auto chosen = words.empty() ? choose_from_menu() : words) run_command_line(*chosen, commands());
  }));
}
