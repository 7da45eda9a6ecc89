// Sound as the writes that make it on an OPL2 chip (AdLib).
#pragma once

#include <cstdint>
#include <vector>

namespace mesquite::formats {

struct FmRecording {
  struct Write {
    std::uint8_t address = 0;
    std::uint8_t value = 0;
    std::uint16_t wait = 0;  // In ticks, before the next.

    friend bool operator==(Write, Write) = default;
  };

  int ticks_per_second = 1;
  std::vector<Write> writes;

  double seconds() const {
    std::int64_t ticks = 0;
    for (const Write& write : writes) ticks += write.wait;
    return static_cast<double>(ticks) / ticks_per_second;
  }
};

}  // namespace mesquite::formats
