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

void write_text(ByteWriter& out, std::string_view text) {
  out.append(bytes_of(text.substr(0, std::min(text.find('\0'), max_message_text)))).u8(0);
}

// The end of a packet ends its last text too.
std::string read_text(ByteReader& in) {
  std::string text;
  for (char letter = 0; !in.at_end() && (letter = static_cast<char>(in.u8())) != 0;) {
    if (text.size() < max_message_text) text += letter;
  }
  return text;
}

}  // namespace mesquite::games::quake2
