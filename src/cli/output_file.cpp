#include "cli/output_file.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <filesystem>

#include "support/text_file.hpp"

namespace parlor::cli {

void require_writable(const std::string& path) {
  if (path.empty()) throw InputError("the name of the file to write is empty");
  if (std::error_code ignored; std::filesystem::is_directory(path, ignored)) {
    throw file_error(path, 0, "this is a folder; name a file to write");
  }
  const std::filesystem::path folder = std::filesystem::path(path).replace_filename(".");
  if (access(path.c_str(), W_OK) == 0 || (errno == ENOENT && access(folder.c_str(), W_OK) == 0)) return;
  throw file_error(path, 0, std::string("cannot write it: ") + std::strerror(errno));
}

std::optional<std::string> output_file_from(const Arguments& arguments, const std::string& name) {
  std::optional<std::string> path = arguments.text(name);
  if (path) require_writable(*path);
  return path;
}

}  // namespace parlor::cli
