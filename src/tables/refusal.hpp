#pragma once

#include "parlor/error.hpp"

namespace parlor::tables {

// A command that cannot be carried out as it stands. Nothing has changed, so the player can simply be asked again.
class Refusal : public InputError {
 public:
  using InputError::InputError;
};

// Runs a step whose only way to fail is through what the player typed.
template <class Step>
auto refusing_bad_input(Step step) {
  try {
    return step();
  } catch (const InputError& error) {
    throw Refusal(error.what());
  }
}

}  // namespace parlor::tables
