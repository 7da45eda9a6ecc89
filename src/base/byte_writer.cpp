#include "base/byte_writer.hpp"

namespace mesquite {

ByteWriter& ByteWriter::append(ByteSpan bytes) {
  bytes_.insert(bytes_.end(), bytes.begin(), bytes.end());
  return *this;
}

ByteWriter& ByteWriter::name8(Name8 name) {
  append(bytes_of(name.text()));
  bytes_.resize(bytes_.size() + 8 - name.text().size());
  return *this;
}

}  // namespace mesquite
