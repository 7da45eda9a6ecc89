// A folder that is written in, and never out of: no link that is already in it is followed.
#pragma once

#include <atomic>
#include <filesystem>
#include <optional>
#include <string_view>

#include <sys/stat.h>

#include "base/bytes.hpp"
#include "base/descriptor.hpp"
#include "base/error.hpp"

namespace mesquite::study {

// Unlike a fault in one entry, it ends the work.
class WriteFailure : public DataError {
 public:
  using DataError::DataError;
};

// Any thread may write. Its functions throw WriteFailure.
class OutputFolder {
 public:
  // It is made if it is missing. The file `input` is never replaced.
  explicit OutputFolder(std::filesystem::path path, const std::filesystem::path* input = nullptr);

  const std::filesystem::path& path() const { return path_; }

  // `name` is from FileNames. The file is whole or not there, but is not waited for until it is on the disk, since
  // there may be thousands.
  void write(std::string_view name, ByteSpan bytes);

 private:
  // Of what errno says.
  [[noreturn]] void fail(std::string_view name) const;

  std::filesystem::path path_;
  Descriptor folder_;
  std::optional<struct stat> input_;
  std::atomic<unsigned> drafts_;
};

}  // namespace mesquite::study
