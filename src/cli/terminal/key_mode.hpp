#pragma once

#include <csignal>
#include <vector>

namespace parlor::cli {

// While one of these lives, the terminal hands over each key at once and does not echo it; or, with `by_key` false,
// works as the user had it. The terminal is put back on the way out, be that a return, a signal or Ctrl-Z.
// Does nothing if stdin is not a terminal.
class KeyMode {
 public:
  explicit KeyMode(bool by_key = true);
  ~KeyMode();
  KeyMode(const KeyMode&) = delete;
  KeyMode& operator=(const KeyMode&) = delete;

  // For signal handlers.
  static void restore_and_die(int signal);

 private:
  bool was_by_key_;
  std::vector<int> guarded_signals_;
};

}  // namespace parlor::cli
