#pragma once

#include "lab/connect4/review.hpp"

namespace parlor::cli {

void print_review(const lab::Connect4Review& review);

}  // namespace parlor::cli
