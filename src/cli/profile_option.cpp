#include "cli/profile_option.hpp"

#include <csignal>

namespace parlor::cli {

store::ProfileFile open_profile_file() {
  // A limit on file size then fails a write, as a full disk does, instead of ending the program without a word.
  std::signal(SIGXFSZ, SIG_IGN);
  return store::ProfileFile();
}

Option profile_option(const std::string& kept) { return {"--profile", "NAME", kept + " under this name"}; }

std::optional<store::Profile> profile_from(const Arguments& arguments) {
  const std::optional<std::string> name = arguments.text("--profile");
  return name ? std::optional(open_profile_file().existing_or_new(*name)) : std::nullopt;
}

}  // namespace parlor::cli
