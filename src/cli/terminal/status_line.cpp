#include "cli/terminal/status_line.hpp"

#include <unistd.h>

#include <cstdio>
#include <string>
#include <utility>

namespace parlor::cli {

StatusLine::StatusLine() : rewrites_(isatty(STDERR_FILENO) != 0) {}

// Not fmt::print, which throws: a job must not fail because nobody is watching.
void StatusLine::show(std::string_view text) {
  std::fprintf(stderr, rewrites_ ? "\r\x1b[K%s (Ctrl-C stops)" : "%s\n", std::string(text).c_str());
  shown_ = rewrites_;
}

void StatusLine::clear() {
  if (std::exchange(shown_, false)) std::fputs("\r\x1b[K", stderr);
}

}  // namespace parlor::cli
