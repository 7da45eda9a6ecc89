#include "vm/memory_file.hpp"

#include <cerrno>
#include <system_error>

#include <fmt/core.h>
#include <sys/mman.h>

#include "base/error.hpp"
#include "base/files.hpp"

namespace mesquite::vm {

MemoryFile::MemoryFile(const std::string& purpose, ByteSpan contents)
    : descriptor_(memfd_create("mesquite", MFD_CLOEXEC)) {
  if (descriptor_ && descriptor_.write_all(contents)) return;
  throw DataError(purpose, "it cannot be kept in memory: " + std::generic_category().message(errno),
                  "Run fewer games at once.");
}

std::string MemoryFile::path() const { return fmt::format("/proc/self/fd/{}", descriptor_.number()); }

Bytes MemoryFile::contents() const {
  const File file = read_file(path());
  return {file.bytes.begin(), file.bytes.end()};
}

}  // namespace mesquite::vm
