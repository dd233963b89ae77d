#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace parlor {

inline constexpr std::size_t kLargestTextFile = 1 << 20;

// Bytes as UTF-8 text. A byte-order mark names their encoding; without one they are UTF-8.
std::string decode_text(std::string_view bytes);

// Throws InputError if the file is missing, unreadable, a folder, not text, or longer than `largest` bytes.
std::string read_text_file(const std::string& path, std::size_t largest = kLargestTextFile);

// Throws InputError if the file cannot be made, and std::runtime_error if writing fails.
void write_text_file(const std::string& path, std::string_view text);

}  // namespace parlor
