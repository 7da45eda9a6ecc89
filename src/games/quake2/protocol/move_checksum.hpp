// The byte with which a client vouches for its moves. Servers ignore a move that lacks it.
#pragma once

#include <cstdint>

#include "base/bytes.hpp"

namespace mesquite::games::quake2 {

std::uint8_t move_checksum(ByteSpan move, std::uint32_t sequence);

}  // namespace mesquite::games::quake2
