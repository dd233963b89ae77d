#pragma once

#include <cstddef>
#include <cstdint>

namespace parlor::server {

// docs/routes.md states each of these.
inline constexpr std::size_t kLargestBody = 512 << 10;
inline constexpr std::size_t kLargestRequest = kLargestBody + (64 << 10);  // with its headers
inline constexpr int kMostBodyValues = 2000;
inline constexpr int kDeepestBody = 8;
inline constexpr std::size_t kLongestName = 40;
inline constexpr std::size_t kMostComparedPlayers = 8;
inline constexpr std::size_t kMostPupils = 200;
inline constexpr std::size_t kMostKeptJobs = 16;  // for each visitor
inline constexpr std::size_t kMostWaitingJobs = 100;
// A browser opens up to six connections, and some stay idle. Each holds a thread, though one that is asleep.
inline constexpr std::size_t kOwnerConnections = 32, kClassConnections = 256;
inline constexpr int kSecondsToRead = 2, kSecondsToWrite = 5;  // of silence

// What one visitor may ask of the machine.
struct Allowance {
  std::size_t unfinished_jobs;
  std::uint64_t rounds;  // in one job, over all its players or trials
  bool profiles;
};

inline constexpr Allowance kOwnerAllowance = {.unfinished_jobs = 4, .rounds = 1'000'000'000'000, .profiles = true};
inline constexpr Allowance kPupilAllowance = {.unfinished_jobs = 2, .rounds = 200'000'000, .profiles = false};

}  // namespace parlor::server
