#pragma once

#include <functional>

namespace parlor {

// A long job calls this often with the share that is done, from 0 to 1, and stops early if the answer is false.
// Calls may come from any thread, but never two at once.
using Progress = std::function<bool(double done)>;

inline bool unwatched(double /*done*/) { return true; }

}  // namespace parlor
