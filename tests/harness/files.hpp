#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace parlor::test {

// A path inside the repository.
std::string source_path(const std::string& relative);

// A path inside ../shared, which holds other people's files and may be absent.
std::string shared_path(const std::string& relative);
bool has_shared_files();

// The rows of a CSV file in tests/reference/, each by column name.
std::vector<std::map<std::string, std::string>> reference_rows(const std::string& file);

// A new, empty folder that is removed afterwards.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  const std::string& path() const { return path_; }
  // Gives the new file's path.
  std::string write(const std::string& name, std::string_view bytes) const;

 private:
  std::string path_;
};

}  // namespace parlor::test
