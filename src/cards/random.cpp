#include "parlor/random.hpp"

#include <Random123/philox.h>
#include <sodium.h>

#include <algorithm>
#include <stdexcept>

namespace parlor {

Random Random::secure() {
  if (sodium_init() < 0) throw std::runtime_error("the system's secure source of random numbers is not available");
  Random random(0);
  random.secure_ = true;
  return random;
}

std::uint64_t Random::bits() {
  const std::size_t next = drawn_ % batch_.size();
  if (next == 0 && secure_) {
    randombytes_buf(batch_.data(), sizeof batch_);
  } else if (next == 0) {
    const auto words = r123::Philox4x64()({{drawn_ / batch_.size()}}, {{key_[0], key_[1]}});
    std::copy(words.begin(), words.end(), batch_.begin());
  }
  ++drawn_;
  return batch_[next];
}

// Lemire's method: scale by multiplying, and reject the few values that would favour some results.
std::uint32_t Random::below(std::uint32_t bound) {
  const std::uint32_t surplus = -bound % bound;
  while (true) {
    const std::uint64_t scaled = (bits() >> 32) * bound;
    if (static_cast<std::uint32_t>(scaled) >= surplus) return static_cast<std::uint32_t>(scaled >> 32);
  }
}

}  // namespace parlor
