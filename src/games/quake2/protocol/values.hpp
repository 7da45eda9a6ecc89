// Single values as the protocol has them. Game libraries write their messages a value at a time.
#pragma once

#include "base/byte_reader.hpp"
#include "base/byte_writer.hpp"
#include "base/vec3.hpp"
#include "games/brush/wire.hpp"

namespace mesquite::games::quake2 {

// To an eighth of a unit.
void write_point(ByteWriter& out, Vec3 point);
Vec3 read_point(ByteReader& in);

// As the nearest of 162.
void write_direction(ByteWriter& out, Vec3 direction);
Vec3 read_direction(ByteReader& in);

// To a 256th of a turn.
void write_angle(ByteWriter& out, float degrees);

using brush::read_text;
using brush::write_text;

}  // namespace mesquite::games::quake2
