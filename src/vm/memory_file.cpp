#include "vm/memory_file.hpp"

#include <cerrno>
#include <system_error>

#include <fmt/core.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/error.hpp"
#include "base/files.hpp"

namespace mesquite::vm {

MemoryFile::MemoryFile(const std::string& purpose, ByteSpan contents)
    : descriptor_(memfd_create("mesquite", MFD_CLOEXEC)) {
  for (ssize_t count = 0; descriptor_ >= 0 && !contents.empty(); contents = contents.subspan(count)) {
    count = write(descriptor_, contents.data(), contents.size());
    if (count <= 0) break;
  }
  if (descriptor_ >= 0 && contents.empty()) return;
  const std::string cause = std::generic_category().message(errno);
  if (descriptor_ >= 0) close(descriptor_);
  throw DataError(purpose, "it cannot be kept in memory: " + cause, "Run fewer games at once.");
}

MemoryFile::~MemoryFile() {
  if (descriptor_ >= 0) close(descriptor_);
}

std::string MemoryFile::path() const { return fmt::format("/proc/self/fd/{}", descriptor_); }

Bytes MemoryFile::contents() const {
  const File file = read_file(path());
  return {file.bytes.begin(), file.bytes.end()};
}

}  // namespace mesquite::vm
