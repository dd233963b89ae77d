#pragma once

#include <string_view>

namespace parlor::cli {

// News of a long job, on stderr. At a terminal it is one line that is rewritten, and gone once the job is.
class StatusLine {
 public:
  StatusLine();
  ~StatusLine() { clear(); }
  StatusLine(const StatusLine&) = delete;
  StatusLine& operator=(const StatusLine&) = delete;

  // If not, each piece of news is a line in a log, and should be rare.
  bool rewrites() const { return rewrites_; }

  void show(std::string_view text);
  // Makes way for other output.
  void clear();

 private:
  bool rewrites_;
  bool shown_ = false;
};

}  // namespace parlor::cli
