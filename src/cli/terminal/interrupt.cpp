#include "cli/terminal/interrupt.hpp"

#include <atomic>

#include "cli/terminal/key_mode.hpp"

namespace parlor::cli {
namespace {

std::atomic<bool> interrupt_seen = false;

void note_interrupt(int signal) {
  if (interrupt_seen.exchange(true)) KeyMode::restore_and_die(signal);
}

}  // namespace

InterruptWatch::InterruptWatch() {
  struct sigaction action {};
  action.sa_handler = note_interrupt;  // without SA_RESTART, so that a waiting read returns
  sigaction(SIGINT, &action, &before_);
}

InterruptWatch::~InterruptWatch() { sigaction(SIGINT, &before_, nullptr); }

bool interrupted() { return interrupt_seen; }

void forget_interrupt() { interrupt_seen = false; }

}  // namespace parlor::cli
