// An entity's update, which holds only what differs from its baseline.
#pragma once

#include "games/quake1/protocol/wire.hpp"

namespace mesquite::games::quake1 {

void write_update(wire::Writer& wire, message::Update& update);
// `flags` is its first byte, which is also its code.
message::Update read_update(wire::Reader& wire, std::uint32_t flags);

}  // namespace mesquite::games::quake1
