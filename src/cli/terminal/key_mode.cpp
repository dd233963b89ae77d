#include "cli/terminal/key_mode.hpp"

#include <termios.h>
#include <unistd.h>

#include <atomic>

namespace parlor::cli {
namespace {

termios users_terminal{};
std::atomic<bool> reading_keys = false;

void read_by_key(bool by_key) {
  if (by_key == reading_keys) return;
  if (by_key && tcgetattr(STDIN_FILENO, &users_terminal) != 0) return;
  termios wanted = users_terminal;
  if (by_key) {
    wanted.c_lflag &= ~(ICANON | ECHO);
    wanted.c_cc[VMIN] = 1;
    wanted.c_cc[VTIME] = 0;
  }
  // A signal between these steps must find the flag set, so that it restores the terminal.
  reading_keys = true;
  tcsetattr(STDIN_FILENO, TCSANOW, &wanted);
  reading_keys = by_key;
}

void suspend(int /*signal*/) {
  const bool by_key = reading_keys;
  read_by_key(false);
  std::raise(SIGSTOP);
  read_by_key(by_key);
}

}  // namespace

KeyMode::KeyMode(bool by_key) : was_by_key_(reading_keys) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGTSTP}) {
    struct sigaction before {};
    sigaction(signal, nullptr, &before);
    if (before.sa_handler != SIG_DFL) continue;
    std::signal(signal, signal == SIGTSTP ? suspend : restore_and_die);
    guarded_signals_.push_back(signal);
  }
  read_by_key(by_key);
}

KeyMode::~KeyMode() {
  read_by_key(was_by_key_);
  for (const int signal : guarded_signals_) std::signal(signal, SIG_DFL);
}

void KeyMode::restore_and_die(int signal) {
  read_by_key(false);
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace parlor::cli
