// A file without a name, for code that insists on a path. It is never on a disk, and goes when the program does.
#pragma once

#include <string>

#include "base/bytes.hpp"
#include "base/descriptor.hpp"

namespace mesquite::vm {

// Its functions throw DataError.
class MemoryFile {
 public:
  // `purpose` is for messages.
  explicit MemoryFile(const std::string& purpose, ByteSpan contents = {});

  std::string path() const;
  Bytes contents() const;
  // Leaves it open for good, so that no other file is given its path.
  void abandon() { descriptor_.release(); }

 private:
  Descriptor descriptor_;
};

}  // namespace mesquite::vm
