#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "parlor/error.hpp"
#include "support/text.hpp"

namespace parlor::fuzz {

// Each fuzzer defines this. A failed assertion, and any exception that leaves it, is a finding.
void try_input(std::string_view input);

// What `read` gives, or nothing if it refuses its input, which it must do in one line that is safe to show.
template <class Read>
auto unless_refused(Read read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const InputError& error) {
    const std::string_view message = error.what();
    assert(!message.empty() && printable(message) == message);
    return std::nullopt;
  }
}

}  // namespace parlor::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  parlor::fuzz::try_input({reinterpret_cast<const char*>(bytes), size});
  return 0;
}
