// A file that is read or written in pieces, from any thread. Failures are DataErrors that name it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>

#include "base/bytes.hpp"
#include "base/descriptor.hpp"

namespace mesquite {

class LargeFile {
 public:
  enum class Access : std::uint8_t {
    Read,
    Change,  // It is made if it is missing, and no other process may be changing it.
  };

  explicit LargeFile(std::filesystem::path path, Access access = Access::Read);

  const std::filesystem::path& path() const { return path_; }
  std::uint64_t size() const;

  // Fewer come back only where the file ends.
  Bytes read(std::uint64_t offset, std::size_t count) const;
  void write(std::uint64_t offset, ByteSpan bytes);
  void resize(std::uint64_t size);
  // Once all of it is on the disk.
  void rename(const std::filesystem::path& path);

 private:
  [[noreturn]] void fail_to_read() const;
  [[noreturn]] void fail_to_write() const;

  std::filesystem::path path_;
  Descriptor descriptor_;
};

}  // namespace mesquite
