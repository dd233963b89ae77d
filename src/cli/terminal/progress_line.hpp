#pragma once

#include <chrono>
#include <string>

#include "cli/terminal/interrupt.hpp"
#include "cli/terminal/status_line.hpp"
#include "support/progress.hpp"

namespace parlor::cli {

// Shows on stderr how far a job is and how long it will take, once it has run long enough to matter.
// It also tells the job to stop after Ctrl-C.
class ProgressLine {
 public:
  explicit ProgressLine(std::string activity);

  // Valid while this line lives.
  Progress watcher();

  // Prints a line on stderr that stays.
  void note(std::string_view text);

 private:
  using Clock = std::chrono::steady_clock;

  void show(double done);

  InterruptWatch interrupt_watch_;
  std::string activity_;
  StatusLine line_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point next_showing_;
};

}  // namespace parlor::cli
