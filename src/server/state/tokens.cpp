#include "server/state/tokens.hpp"

#include <sodium.h>

#include "parlor/random.hpp"

namespace parlor::server {

std::string random_token(int length) {
  constexpr std::string_view kAlphabet = "abcdefghjkmnpqrstuvwxyz23456789";
  Random random = Random::secure();
  std::string token(length, ' ');
  for (char& letter : token) letter = kAlphabet[random.below(kAlphabet.size())];
  return token;
}

bool is_same_secret(std::string_view given, std::string_view secret) {
  return given.size() == secret.size() && sodium_memcmp(given.data(), secret.data(), secret.size()) == 0;
}

}  // namespace parlor::server
