#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tables/blackjack/round_view.hpp"
#include "tables/refusal.hpp"

namespace parlor::cli {

struct Asking {
  bool at_once = false;     // a key needs no Enter
  bool offers_hint = true;  // '?' gives "hint"
};

// Asks until the answer is one of the choices, by key or by name, and gives its command, or "quit".
// Nothing at the end of input.
std::optional<std::string> ask_choice(const std::string& prompt, const std::vector<tables::Choice>& choices,
                                      Asking asking);

void print_refusal(const tables::Refusal& refusal);

// "d to draw or s to stand"
std::string keys_in_words(const std::vector<tables::Choice>& choices);
// "hit (h), stand (s)", with the keys in bold.
std::string choices_text(const std::vector<tables::Choice>& choices);

}  // namespace parlor::cli
