#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace parlor::cli {

enum class Ink : std::uint8_t {
  kPlain,
  kBold,
  kDim,
  kInverse,
  kRed,
  kGreen,
  kYellow,
  kBlue,
  kMagenta,
  kCyan,
  kRedOnWhite,
  kBlackOnWhite,
  kOnRed,
  kOnGreen,
  kOnYellow,
  kOnBlue,
  kOnMagenta,
};

// Whether stdout is a terminal that can be drawn on, as opposed to a pipe that wants plain lines.
bool draws_on_terminal();

// Its columns, or 80.
int terminal_width();

// The text unchanged in a pipe or under NO_COLOR.
std::string paint(std::string_view text, Ink ink);

// The columns that printable text takes, painted or not.
int visible_width(std::string_view text);

}  // namespace parlor::cli
