#pragma once

#include <unistd.h>

#include <filesystem>
#include <string>

namespace parlor::fuzz {

// A folder of this process's own, which is gone again afterwards.
struct ScratchFolder {
  const std::filesystem::path path =
      std::filesystem::temp_directory_path() / ("parlor-fuzz-" + std::to_string(getpid()));

  ~ScratchFolder() { std::filesystem::remove_all(path); }
};

}  // namespace parlor::fuzz
