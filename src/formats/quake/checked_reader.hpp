// The values that Quake's binary files are made of, each checked as it is read.
#pragma once

#include <cstdint>
#include <string_view>

#include <fmt/core.h>

#include "base/byte_reader.hpp"
#include "base/vec3.hpp"

namespace mesquite::formats::quake {

class CheckedReader : public ByteReader {
 public:
  // Far beyond any map, and small enough that products of a few stay finite.
  static constexpr float largest_number = 1e9F;

  using ByteReader::ByteReader;

  float number() {
    const float value = f32();
    if (!(std::abs(value) <= largest_number)) fail(fmt::format("{} is not a usable number", value));
    return value;
  }

  Vec3 point() { return {number(), number(), number()}; }

  int between(int least, int most, std::string_view what) {
    const std::int32_t value = i32();
    if (value < least || value > most) fail(fmt::format("its {} is {}, outside {} to {}", what, value, least, most));
    return value;
  }

  std::uint32_t index(std::int64_t value, std::size_t count, std::string_view what) const {
    if (value < 0 || static_cast<std::size_t>(value) >= count)
      fail(fmt::format("it names {} {}, but there are {}", what, value, count));
    return static_cast<std::uint32_t>(value);
  }
};

}  // namespace mesquite::formats::quake
