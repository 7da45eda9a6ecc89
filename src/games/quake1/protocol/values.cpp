#include "games/quake1/protocol/values.hpp"

#include <cmath>

namespace mesquite::games::quake1 {

void write_coordinate(ByteWriter& out, const Protocol& protocol, float coordinate) {
  if ((protocol.flags & Protocol::float_coordinates) != 0) {
    out.f32(coordinate);
  } else if ((protocol.flags & Protocol::four_byte_coordinates) != 0) {
    out.u32(rounded(coordinate * 16));
  } else if ((protocol.flags & Protocol::three_byte_coordinates) != 0) {
    out.u16(truncated(std::floor(coordinate))).u8(rounded((coordinate - std::floor(coordinate)) * 255));
  } else {
    out.u16(rounded(coordinate * 8));
  }
}

void write_angle(ByteWriter& out, const Protocol& protocol, float degrees) {
  if ((protocol.flags & Protocol::float_angles) != 0) {
    out.f32(degrees);
  } else if ((protocol.flags & Protocol::short_angles) != 0) {
    out.u16(rounded(degrees * (65536.0 / 360)));
  } else {
    out.u8(rounded(degrees * (256.0 / 360)));
  }
}

}  // namespace mesquite::games::quake1
