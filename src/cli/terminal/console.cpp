#include "cli/terminal/console.hpp"

#include <fmt/core.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "cli/terminal/interrupt.hpp"
#include "cli/terminal/key_mode.hpp"
#include "support/text.hpp"

namespace parlor::cli {
namespace {

constexpr std::size_t kLongestAnswer = 4096;
constexpr char kEscapeKey = '\x1b';
constexpr char kEndOfInputKey = '\x04';

bool input_arrives_within(int milliseconds) {
  pollfd input = {STDIN_FILENO, POLLIN, 0};
  return poll(&input, 1, milliseconds) > 0;
}

// Unbuffered, so that keys and lines can be mixed. It looks up now and then, as another thread may get the Ctrl-C.
std::optional<char> read_byte() {
  while (!interrupted()) {
    if (!input_arrives_within(100)) continue;
    char byte = 0;
    const ssize_t size = read(STDIN_FILENO, &byte, 1);
    if (size == 1) return byte;
    if (size == 0 || errno != EINTR) break;
  }
  return std::nullopt;
}

// Reads to the end of an arrow or function key, lest its letters be taken for commands.
std::string read_escape_sequence() {
  std::string sequence(1, kEscapeKey);
  while (input_arrives_within(20)) {
    const std::optional<char> byte = read_byte();
    if (!byte) break;
    sequence += *byte;
    const bool introducer = sequence.size() == 2 && (*byte == '[' || *byte == 'O');
    if (!introducer && *byte >= '@') break;
  }
  return sequence;
}

// Throws if nobody can see it, or a game would play on unseen for as long as its input lasts.
void show(std::string_view prompt) {
  fmt::print("{}", prompt);
  if (std::fflush(stdout) != 0) throw std::system_error(errno, std::generic_category(), "cannot write the output");
}

}  // namespace

bool interactive() {
  static const bool kInteractive = isatty(STDIN_FILENO) != 0;
  return kInteractive;
}

std::optional<std::string> ask_line(std::string_view prompt) {
  const InterruptWatch watch;
  const KeyMode by_line(false);
  show(prompt);
  std::string line;
  std::optional<char> byte;
  while ((byte = read_byte()) && *byte != '\n') {
    if (line.size() < kLongestAnswer) line += *byte;
  }
  if (!byte || !interactive()) show("\n");
  if (!byte && (line.empty() || interrupted())) return std::nullopt;
  return std::string(trim(line));
}

std::optional<std::string> ask_key(std::string_view prompt) {
  if (!interactive()) return ask_line(prompt);
  const InterruptWatch watch;
  const KeyMode by_key;
  show(prompt);
  const std::optional<char> key = read_byte();
  if (!key || *key == kEndOfInputKey) {
    show("\n");
    return std::nullopt;
  }
  if (*key == kEscapeKey) return read_escape_sequence();
  return *key == '\n' || *key == '\r' ? "" : std::string(1, *key);
}

void pause_for(std::chrono::milliseconds time) {
  std::fflush(stdout);
  // Unlike a sleep, a poll of nothing ends at Ctrl-C.
  if (interactive() && !interrupted()) poll(nullptr, 0, static_cast<int>(time.count()));
}

}  // namespace parlor::cli
