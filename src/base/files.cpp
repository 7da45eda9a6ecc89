#include "base/files.hpp"

#include <cerrno>
#include <cstdio>
#include <random>
#include <system_error>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/descriptor.hpp"
#include "base/error.hpp"
#include "base/output_path.hpp"

namespace mesquite {
namespace {

namespace fs = std::filesystem;

std::string last_system_error() { return std::generic_category().message(errno); }

[[noreturn]] void fail_to_read(const fs::path& path) {
  throw DataError(path.string(), "it cannot be read: " + last_system_error(), "Check the name and its permissions.");
}

// Without O_NONBLOCK, opening a named pipe waits for a writer.
int open_for_reading(const fs::path& path) { return open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK); }

std::size_t checked_size(const Descriptor& file, const fs::path& path, std::size_t max_size) {
  struct stat status{};
  if (!file || fstat(file.number(), &status) != 0) fail_to_read(path);
  if (!S_ISREG(status.st_mode)) {
    throw DataError(path.string(), S_ISDIR(status.st_mode) ? "it is a folder" : "it is not a regular file",
                    "Name a file.");
  }
  const auto size = static_cast<std::size_t>(status.st_size);
  if (size > max_size) {
    throw DataError(path.string(), fmt::format("it has {} bytes, and the limit is {}", size, max_size),
                    "Check that it is the file you meant.");
  }
  return size;
}

[[noreturn]] void fail_to_write(const fs::path& path, const std::string& cause) {
  throw DataError(path.string(), "it cannot be written: " + cause, "Check the folder's permissions and free space.");
}

}  // namespace

File File::holding(std::string name, Bytes bytes) {
  auto owner = std::make_shared<const Bytes>(std::move(bytes));
  return {.name = std::move(name), .bytes = *owner, .owner = owner};
}

File read_file(const fs::path& path, std::size_t max_size) {
  const Descriptor file(open_for_reading(path));
  Bytes bytes(checked_size(file, path, max_size));
  std::size_t filled = 0;
  while (filled < bytes.size()) {
    const ssize_t count = read(file.number(), bytes.data() + filled, bytes.size() - filled);
    if (count < 0 && errno != EINTR) fail_to_read(path);
    if (count == 0) bytes.resize(filled);
    if (count > 0) filled += static_cast<std::size_t>(count);
  }
  return File::holding(path.string(), std::move(bytes));
}

File map_file(const fs::path& path) {
  const Descriptor file(open_for_reading(path));
  const std::size_t size = checked_size(file, path, max_file_size);
  if (size == 0) return File::holding(path.string(), {});
  void* const start = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file.number(), 0);
  if (start == MAP_FAILED) fail_to_read(path);
  return {.name = path.string(),
          .bytes = {static_cast<const std::uint8_t*>(start), size},
          .owner = std::shared_ptr<void>(start, [size](void* mapping) { munmap(mapping, size); })};
}

void write_file_atomically(const fs::path& path, ByteSpan bytes) {
  const fs::path target = prepare_output(path);
  const fs::path draft = target.parent_path() / fmt::format(".mesquite-{:08x}.part", std::random_device()());
  const Descriptor file(open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  if (!file) fail_to_write(path, last_system_error());
  if (struct stat old{}; stat(target.c_str(), &old) == 0) fchmod(file.number(), old.st_mode & ACCESSPERMS);
  if (!file.write_all(bytes) || fsync(file.number()) != 0 || std::rename(draft.c_str(), target.c_str()) != 0) {
    const std::string cause = last_system_error();
    unlink(draft.c_str());
    fail_to_write(path, cause);
  }
}

}  // namespace mesquite
