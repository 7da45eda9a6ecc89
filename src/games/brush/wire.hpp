// What the messages of Quake and Quake II have in common: bits that say which parts follow, and text.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/byte_reader.hpp"
#include "base/byte_writer.hpp"

namespace mesquite::games::brush {

constexpr std::uint32_t bit(int number) { return 1U << number; }
constexpr std::uint32_t bit_if(bool holds, int number) { return holds ? bit(number) : 0; }

// Longer text is cut short.
inline constexpr std::size_t max_message_text = 2047;

void write_text(ByteWriter& out, std::string_view text);
// The end of a packet ends its last text too.
std::string read_text(ByteReader& in);

}  // namespace mesquite::games::brush
