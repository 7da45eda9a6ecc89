// Small RoQ videos, made by code.
#pragma once

#include <cstdint>

#include "base/byte_writer.hpp"

namespace mesquite::test {

class RoqWriter {
 public:
  RoqWriter(int width, int height) {
    out_.u16(0x1084).u32(-1).u16(30);
    chunk(0x1001, 0, ByteWriter().u16(width).u16(height).u16(8).u16(4).bytes());
  }

  RoqWriter& chunk(int kind, int argument, const Bytes& data) {
    out_.u16(kind).u32(data.size()).u16(argument).append(data);
    return *this;
  }

  // A frame that fills the first 16 by 16 pixels.
  RoqWriter& grey_frame(std::uint8_t grey) {
    return chunk(0x1002, 0x0101, {grey, grey, grey, grey, 128, 128, 0, 0, 0, 0})
        .chunk(0x1011, 0, {0, 0xaa, 0, 0, 0, 0});
  }

  Bytes bytes() const { return out_.bytes(); }

 private:
  ByteWriter out_;
};

}  // namespace mesquite::test
