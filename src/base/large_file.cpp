#include "base/large_file.hpp"

#include <cerrno>
#include <cstdio>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.hpp"

namespace mesquite {

// Without O_NONBLOCK, opening a named pipe waits for a writer.
LargeFile::LargeFile(std::filesystem::path path, Access access)
    : path_(std::move(path)),
      descriptor_(
          open(path_.c_str(), (access == Access::Read ? O_RDONLY : O_RDWR | O_CREAT) | O_CLOEXEC | O_NONBLOCK, 0666)) {
  if (!descriptor_) access == Access::Read ? fail_to_read() : fail_to_write();
  if (struct stat status{}; fstat(descriptor_.number(), &status) != 0 || !S_ISREG(status.st_mode))
    throw DataError(path_.native(), S_ISDIR(status.st_mode) ? "it is a folder" : "it is not a regular file",
                    "Name a file.");
  if (access == Access::Change && flock(descriptor_.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    throw DataError(path_.native(), "another process is writing it", "Wait for that one, or choose another name.");
}

std::uint64_t LargeFile::size() const {
  struct stat status{};
  if (fstat(descriptor_.number(), &status) != 0) fail_to_read();
  return status.st_size;
}

Bytes LargeFile::read(std::uint64_t offset, std::size_t count) const {
  Bytes bytes(count);
  for (std::size_t filled = 0; filled < bytes.size();) {
    const ssize_t got =
        pread(descriptor_.number(), &bytes[filled], bytes.size() - filled, static_cast<off_t>(offset + filled));
    if (got < 0 && errno != EINTR) fail_to_read();
    if (got == 0) bytes.resize(filled);
    if (got > 0) filled += got;
  }
  return bytes;
}

void LargeFile::write(std::uint64_t offset, ByteSpan bytes) {
  for (std::size_t done = 0; done < bytes.size();) {
    const ssize_t put =
        pwrite(descriptor_.number(), &bytes[done], bytes.size() - done, static_cast<off_t>(offset + done));
    if (put < 0 && errno != EINTR) fail_to_write();
    if (put > 0) done += put;
  }
}

void LargeFile::resize(std::uint64_t size) {
  if (ftruncate(descriptor_.number(), static_cast<off_t>(size)) != 0) fail_to_write();
}

void LargeFile::rename(const std::filesystem::path& path) {
  if (fsync(descriptor_.number()) != 0 || std::rename(path_.c_str(), path.c_str()) != 0) fail_to_write();
  path_ = path;
}

void LargeFile::fail_to_read() const {
  throw DataError(path_.native(), "it cannot be read: " + std::generic_category().message(errno),
                  "Check the name and its permissions.");
}

void LargeFile::fail_to_write() const {
  throw DataError(path_.native(), "it cannot be written: " + std::generic_category().message(errno),
                  "Check the folder's permissions and free space.");
}

}  // namespace mesquite
