#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tables/blackjack/sitting_view.hpp"

namespace parlor::cli {

// "q", "quit" or "exit", in any letter case.
bool means_quit(std::string_view answer);

// Asks until the answer is one of the choices, by key or by name, and gives its command; '?' gives "hint".
// Nothing if the person leaves. With `at_once`, a key needs no Enter.
std::optional<std::string> ask_choice(const std::string& prompt, const std::vector<tables::Choice>& choices,
                                      bool at_once);

// "d to draw or s to stand"
std::string keys_in_words(const std::vector<tables::Choice>& choices);
// "hit (h), stand (s)", with the keys in bold.
std::string choices_text(const std::vector<tables::Choice>& choices);

// Asks until the answer is one of the two words or its first letter. False too if the person leaves.
bool ask_to_go_on(std::string_view prompt, const std::string& go_on, const std::string& stop);

}  // namespace parlor::cli
