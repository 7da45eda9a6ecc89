#include "formats/quake3/font.hpp"

#include <algorithm>
#include <cstddef>
#include <string_view>

#include <fmt/core.h>

#include "base/byte_reader.hpp"

namespace mesquite::formats::quake3 {
namespace {

template <std::size_t size>
std::array<char, size> read_name(ByteReader& in) {
  std::array<char, size> name{};
  std::ranges::copy(in.padded_text(size).substr(0, size - 1), name.begin());
  return name;
}

}  // namespace

Font read_font(const File& file) {
  ByteReader in(file.bytes, file.name);
  if (in.size() != sizeof(Font)) in.fail(fmt::format("it has {} bytes, but a font has {}", in.size(), sizeof(Font)));
  Font font;
  for (Glyph& glyph : font.glyphs) {
    glyph = {.height = in.i32(),
             .top = in.i32(),
             .bottom = in.i32(),
             .pitch = in.i32(),
             .advance = in.i32(),
             .image_width = in.i32(),
             .image_height = in.i32(),
             .corners = {in.f32(), in.f32(), in.f32(), in.f32()},
             .shader = in.i32(),
             .shader_name = read_name<32>(in)};
  }
  font.scale = in.f32();
  font.name = read_name<64>(in);
  return font;
}

}  // namespace mesquite::formats::quake3
