#include "support/text_file.hpp"

#include <fmt/core.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>

#include "support/text.hpp"

namespace parlor {

std::string decode_text(std::string_view bytes) {
  const auto size = static_cast<std::int32_t>(bytes.size());
  std::int32_t mark_size = 0;
  UErrorCode status = U_ZERO_ERROR;
  const char* encoding = ucnv_detectUnicodeSignature(bytes.data(), size, &mark_size, &status);
  std::string text;
  icu::UnicodeString(bytes.data() + mark_size, size - mark_size, encoding ? encoding : "UTF-8").toUTF8String(text);
  return text;
}

InputError file_error(std::string_view source, std::size_t line, std::string_view why) {
  return InputError(fmt::format("{}{}: {}", printable(source), line > 0 ? fmt::format(", line {}", line) : "", why));
}

std::string read_text_file(const std::string& path, std::size_t largest) {
  const auto refuse = [&](std::string_view why) { return file_error(path, 0, why); };
  if (std::error_code ignored; std::filesystem::is_directory(path, ignored)) {
    throw refuse("this is a folder; name a file");
  }
  std::ifstream file(path, std::ios::binary);
  if (!file) throw refuse(fmt::format("cannot open it: {}", std::strerror(errno)));

  std::string bytes(largest + 1, '\0');
  file.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  if (file.bad()) throw refuse(fmt::format("cannot read it: {}", std::strerror(errno)));
  bytes.resize(file.gcount());
  if (bytes.size() > largest) throw refuse(fmt::format("the file is larger than the limit of {} MiB", largest >> 20));

  std::string text = decode_text(bytes);
  if (text.find('\0') != std::string::npos) throw refuse("this is not a text file; save it as UTF-8 text");
  return text;
}

void write_text_file(const std::string& path, std::string_view text) {
  const auto failure = [&] { return fmt::format("{}: cannot write it: {}", printable(path), std::strerror(errno)); };
  std::ofstream file(path, std::ios::binary);
  if (!file) throw InputError(failure());
  if (!(file << text).flush()) throw std::runtime_error(failure());
}

}  // namespace parlor
