// Single values as the protocol has them. Programs write some messages a value at a time.
#pragma once

#include "games/brush/wire.hpp"
#include "games/quake1/protocol/messages.hpp"

namespace mesquite::games::quake1 {

void write_coordinate(ByteWriter& out, const Protocol& protocol, float coordinate);
void write_angle(ByteWriter& out, const Protocol& protocol, float degrees);

using brush::max_message_text;
using brush::read_text;
using brush::write_text;

}  // namespace mesquite::games::quake1
