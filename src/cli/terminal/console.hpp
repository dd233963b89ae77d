#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace parlor::cli {

// Whether a person is typing, as opposed to answers arriving line by line from a pipe or file.
bool interactive();

// Shows the prompt and reads a line, trimmed. Nothing at the end of input or after Ctrl-C.
std::optional<std::string> ask_line(std::string_view prompt);

// The same, but at a terminal one key answers at once: Enter gives "", and an arrow key its whole escape sequence.
// The key is not echoed and the cursor stays on the prompt's line. Hold a KeyMode to keep keys quiet between prompts.
std::optional<std::string> ask_key(std::string_view prompt);

// Shows what has been printed and, if a person is there, waits.
void pause_for(std::chrono::milliseconds time);

}  // namespace parlor::cli
