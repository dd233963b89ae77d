#include "support/text.hpp"

#include <fmt/core.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <cstdint>

namespace parlor {
namespace {

// Calls `visit(code, bytes)` for each character. The code is negative where the bytes are not UTF-8.
template <class Visit>
void for_each_character(std::string_view text, Visit visit) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  for (std::size_t next = 0; next < text.size();) {
    const std::size_t start = next;
    UChar32 code = 0;
    U8_NEXT(bytes, next, text.size(), code);
    visit(code, text.substr(start, next - start));
  }
}

}  // namespace

std::string lower(std::string_view text) {
  std::string result(text);
  for (char& letter : result) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return result;
}

std::string_view trim(std::string_view text) {
  std::string_view kept;
  for_each_character(text, [&](UChar32 code, std::string_view bytes) {
    if (!u_isUWhiteSpace(code)) kept = {kept.empty() ? bytes.begin() : kept.begin(), bytes.end()};
  });
  return kept;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  for (std::size_t start = text.find_first_not_of(separators); start != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(separators, start);
    pieces.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(separators, end);
  }
  return pieces;
}

std::vector<std::string_view> split_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find_first_of("\r\n")));
    text.remove_prefix(lines.back().size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
  }
  return lines;
}

std::string printable(std::string_view text) {
  std::string result;
  for_each_character(text, [&](UChar32 code, std::string_view bytes) {
    const bool unsafe = code < 0 || (u_charType(code) == U_CONTROL_CHAR && code != '\t');
    result += unsafe ? "\uFFFD" : bytes;
  });
  return result;
}

std::string quote(std::string_view text) {
  constexpr std::size_t kLongest = 60;
  if (text.size() <= kLongest) return fmt::format("'{}'", printable(text));
  std::size_t end = kLongest;
  U8_SET_CP_START(reinterpret_cast<const std::uint8_t*>(text.data()), 0, end);
  return fmt::format("'{}…'", printable(text.substr(0, end)));
}

int display_width(std::string_view text) {
  int width = 0;
  for_each_character(text, [&](UChar32 code, std::string_view) {
    if ((U_GET_GC_MASK(code) & (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK)) != 0) return;
    const int kind = u_getIntPropertyValue(code, UCHAR_EAST_ASIAN_WIDTH);
    width += kind == U_EA_WIDE || kind == U_EA_FULLWIDTH ? 2 : 1;
  });
  return width;
}

std::string list_in_words(const std::vector<std::string>& items, std::string_view conjunction) {
  std::string text;
  for (std::size_t index = 0; index < items.size(); ++index) {
    if (index > 0) text += index + 1 < items.size() ? ", " : fmt::format(" {} ", conjunction);
    text += items[index];
  }
  return text;
}

}  // namespace parlor
