#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "parlor/error.hpp"

namespace parlor {

inline constexpr std::size_t kLargestTextFile = 1 << 20;

// Bytes as UTF-8 text. A byte-order mark names their encoding; without one they are UTF-8.
std::string decode_text(std::string_view bytes);

// "chart.csv, line 7: WHY". Line 0 stands for the whole file.
InputError file_error(std::string_view source, std::size_t line, std::string_view why);

// Throws InputError if the file is missing, unreadable, a folder, not text, or longer than `largest` bytes.
std::string read_text_file(const std::string& path, std::size_t largest = kLargestTextFile);

// Throws InputError if the file cannot be made, and std::runtime_error if writing fails.
void write_text_file(const std::string& path, std::string_view text);

}  // namespace parlor
