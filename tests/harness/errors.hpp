#pragma once

#include <gtest/gtest.h>

#include <string>

#include "parlor/error.hpp"

namespace parlor::test {

// The message of the InputError that `attempt` throws. The test fails if it throws none.
template <class Attempt>
std::string refusal(Attempt attempt) {
  try {
    attempt();
  } catch (const InputError& error) {
    return error.what();
  }
  ADD_FAILURE() << "the input was accepted";
  return "";
}

}  // namespace parlor::test
