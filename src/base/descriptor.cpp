#include "base/descriptor.hpp"

#include <cerrno>

#include <unistd.h>

namespace mesquite {

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

bool Descriptor::write_all(ByteSpan bytes) const {
  while (!bytes.empty()) {
    const ssize_t written = write(number_, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes = bytes.subspan(static_cast<std::size_t>(written));
  }
  return true;
}

}  // namespace mesquite
