#include "base/byte_reader.hpp"

#include <fmt/core.h>

#include "base/error.hpp"

namespace mesquite {

void ByteReader::expect_entries(std::size_t count, std::size_t entry_size) const {
  if (count > remaining() / entry_size) {
    fail(fmt::format("it is truncated: it claims {} entries, but has room for {}", count, remaining() / entry_size));
  }
}

void ByteReader::fail(std::string_view cause) const {
  throw DataError(entry_ ? fmt::format("{} entry {}", where_, *entry_) : where_, cause, remedy_);
}

void ByteReader::fail_past_end(std::size_t wanted) const {
  fail(fmt::format("it is truncated: it needs {} bytes, but has {}", wanted, size()));
}

}  // namespace mesquite
