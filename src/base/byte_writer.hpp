// Appends little-endian values to a buffer.
#pragma once

#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "base/bytes.hpp"
#include "base/name8.hpp"

namespace mesquite {

class ByteWriter {
 public:
  template <std::integral Value>
  ByteWriter& write(Value value) {
    for (std::size_t i = 0; i < sizeof(Value); ++i) bytes_.push_back(static_cast<std::uint8_t>(value >> (8 * i)));
    return *this;
  }

  // Each keeps the low bits, so it serves signed and unsigned fields alike.
  ByteWriter& u8(std::integral auto value) { return write(static_cast<std::uint8_t>(value)); }
  ByteWriter& u16(std::integral auto value) { return write(static_cast<std::uint16_t>(value)); }
  ByteWriter& u32(std::integral auto value) { return write(static_cast<std::uint32_t>(value)); }

  ByteWriter& f32(float value) { return write(std::bit_cast<std::uint32_t>(value)); }

  ByteWriter& append(ByteSpan bytes);
  ByteWriter& name8(Name8 name);

  std::size_t size() const { return bytes_.size(); }
  const Bytes& bytes() const { return bytes_; }
  Bytes release() { return std::exchange(bytes_, {}); }

 private:
  Bytes bytes_;
};

}  // namespace mesquite
