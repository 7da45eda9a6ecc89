#include "games/quake2/protocol/values.hpp"

#include <algorithm>

#include "formats/mesh.hpp"
#include "games/quake2/protocol/codec.hpp"

namespace mesquite::games::quake2 {

void write_point(ByteWriter& out, Vec3 point) {
  for (int axis = 0; axis < 3; ++axis) out.u16(truncated(point[axis] * 8));
}

Vec3 read_point(ByteReader& in) { return units_of({in.i16(), in.i16(), in.i16()}); }

void write_direction(ByteWriter& out, Vec3 direction) {
  const auto all = formats::Mesh::normals();
  out.u8(std::ranges::max_element(all, {}, [&](Vec3 each) { return dot(each, direction); }) - all.begin());
}

Vec3 read_direction(ByteReader& in) {
  const std::size_t number = in.u8();
  return number < formats::Mesh::normals().size() ? formats::Mesh::normals()[number] : Vec3{0, 0, 1};
}

void write_angle(ByteWriter& out, float degrees) { out.u8(truncated(degrees * 256 / 360)); }

}  // namespace mesquite::games::quake2
