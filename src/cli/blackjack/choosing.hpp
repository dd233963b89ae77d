#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tables/blackjack/sitting_view.hpp"

namespace parlor::cli {

// "q", "quit" or "exit", in any letter case.
bool means_quit(std::string_view answer);

struct Asking {
  bool at_once = false;     // a key needs no Enter
  bool offers_hint = true;  // '?' gives "hint"
};

// Asks until the answer is one of the choices, by key or by name, and gives its command, or "quit".
// Nothing at the end of input.
std::optional<std::string> ask_choice(const std::string& prompt, const std::vector<tables::Choice>& choices,
                                      Asking asking);

// "d to draw or s to stand"
std::string keys_in_words(const std::vector<tables::Choice>& choices);
// "hit (h), stand (s)", with the keys in bold.
std::string choices_text(const std::vector<tables::Choice>& choices);

// Asks until the answer is one of the two words or its first letter. Nothing at the end of input.
std::optional<bool> ask_to_go_on(std::string_view prompt, const std::string& go_on, const std::string& stop);

}  // namespace parlor::cli
