#pragma once

#include <sys/types.h>
#include <termios.h>

#include <string>
#include <string_view>

namespace parlor::test {

std::string program_path();

struct Finished {
  int status;  // 128 + the signal, if one ended it
  std::string out, err;
};

// Runs a shell command in the repository, with the built `parlor` first on the PATH.
Finished run_shell(const std::string& command, std::string_view input = "");

inline Finished run_parlor(const std::string& arguments, std::string_view input = "") {
  return run_shell("parlor " + arguments, input);
}

// `parlor` on a real pseudo-terminal, 100 columns wide.
class Terminal {
 public:
  // `environment` is as the shell takes it: "NO_COLOR=1".
  explicit Terminal(const std::string& arguments, const std::string& environment = "");
  ~Terminal();
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;

  // Waits for the text, and gives all that was shown since the last wait, up to its end and without escape sequences.
  // Throws if it does not come.
  std::string expect(std::string_view text);
  void type(std::string_view keys) const;
  void send_signal(int signal) const;
  // Waits for the program to end, and gives its status as in Finished.
  int finish();

  // Everything read so far, escape sequences included.
  const std::string& raw() const { return raw_; }
  // Whether echo and line editing are as they were before the program started.
  bool modes_are_restored() const;

 private:
  bool read_more(int milliseconds);

  int master_ = -1, slave_ = -1;
  pid_t child_ = -1;
  termios before_{};
  std::string raw_;
  std::size_t matched_ = 0;
};

}  // namespace parlor::test
