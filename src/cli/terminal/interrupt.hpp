#pragma once

#include <csignal>

namespace parlor::cli {

// While one of these lives, Ctrl-C does not end the program but is noted, so that the command can stop in good order.
// A second Ctrl-C ends the program as usual.
class InterruptWatch {
 public:
  InterruptWatch();
  ~InterruptWatch();
  InterruptWatch(const InterruptWatch&) = delete;
  InterruptWatch& operator=(const InterruptWatch&) = delete;

 private:
  struct sigaction before_ {};
};

// Safe to call from any thread.
bool interrupted();

// For a command that goes on after Ctrl-C has stopped one piece of its work.
void forget_interrupt();

}  // namespace parlor::cli
