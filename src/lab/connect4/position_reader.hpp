#pragma once

#include <cstdint>
#include <istream>
#include <memory>
#include <optional>
#include <string>

#include "connect4/position.hpp"

namespace parlor::lab {

// Takes a position from the first word of each line, but for empty lines and those that start with '#'.
// It reads UTF-8 no further than it must, so a program can ask and wait for an answer.
class PositionReader {
 public:
  PositionReader(std::istream& input, std::string name) : input_(input.rdbuf()), name_(std::move(name)) {}

  // Nothing at the end. Throws InputError, naming the line.
  std::optional<connect4::Moves> operator()();

 private:
  void decode_if_utf16();
  std::optional<std::string> read_line();

  std::streambuf* input_;
  std::shared_ptr<std::streambuf> decoded_;
  std::string name_;
  std::uint64_t line_ = 0;
  bool after_return_ = false;
};

}  // namespace parlor::lab
