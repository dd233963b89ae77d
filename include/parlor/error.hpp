#pragma once

#include <stdexcept>

namespace parlor {

// Bad usage or input. The message names the cause and what would be right, and is fit to show as it is.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace parlor
