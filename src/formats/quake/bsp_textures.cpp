#include "formats/quake/bsp_textures.hpp"

#include <map>
#include <utility>

#include "base/text.hpp"
#include "formats/quake/checked_reader.hpp"

namespace mesquite::formats::quake {
namespace {

using Texture = LitMap::Texture;

Texture chequerboard() {
  constexpr int side = 16;
  static const std::array<Bytes, LitMap::mip_levels> mips = [] {
    std::array<Bytes, LitMap::mip_levels> levels;
    for (int size = side; Bytes & level : levels) {
      for (int i = 0; i < size * size; ++i) level.push_back((i % size < size / 2) == (i / size < size / 2) ? 4 : 10);
      size /= 2;
    }
    return levels;
  }();
  return {.width = side, .height = side, .mips = {mips[0], mips[1], mips[2], mips[3]}};
}

LitMap::Finish finish_of(std::string_view name) {
  if (name.starts_with("sky")) return LitMap::Finish::Sky;
  if (name.starts_with('*')) return LitMap::Finish::Liquid;
  return name.starts_with('{') ? LitMap::Finish::Fence : LitMap::Finish::Solid;
}

// The name is kept even if the rest cannot be read.
void read_texture(CheckedReader& in, std::size_t start, Texture& texture) {
  in.seek(start);
  texture.name = to_lower(in.padded_text(16));
  texture.finish = finish_of(texture.name);
  const int width = in.between(8, max_texture_side, "width");
  const int height = in.between(8, max_texture_side, "height");
  const std::array offsets{in.u32(), in.u32(), in.u32(), in.u32()};
  if (offsets[0] == 0) in.fail("it is kept outside the map");
  std::array<ByteSpan, LitMap::mip_levels> mips;
  for (int level = 0; level < LitMap::mip_levels; ++level) {
    in.seek(start + offsets[level]);
    mips[level] = in.take((width >> level) * (height >> level));
  }
  texture.width = width;
  texture.height = height;
  texture.mips = mips;
}

// "+0slip" to "+9slip" are a cycle, and "+aslip" to "+jslip" are its other.
void link_cycles(std::vector<Texture>& textures) {
  using Cycle = std::map<char, std::uint32_t>;
  std::map<std::string, std::array<Cycle, 2>> families;
  const auto is_animated = [](const Texture& texture) {
    return texture.name.size() > 1 && texture.name[0] == '+' &&
           std::string_view("0123456789abcdefghij").find(texture.name[1]) != std::string_view::npos;
  };
  const auto side_of = [](const Texture& texture) { return texture.name[1] >= 'a' ? 1 : 0; };
  for (std::uint32_t number = 0; const Texture& texture : textures) {
    if (is_animated(texture)) families[texture.name.substr(2)][side_of(texture)][texture.name[1]] = number;
    ++number;
  }
  for (Texture& texture : textures) {
    if (!is_animated(texture)) continue;
    const std::array<Cycle, 2>& family = families[texture.name.substr(2)];
    for (const auto& [letter, number] : family[side_of(texture)]) texture.cycle.push_back(number);
    for (const auto& [letter, number] : family[1 - side_of(texture)]) texture.switched_cycle.push_back(number);
  }
}

}  // namespace

std::vector<Texture> read_bsp_textures(ByteSpan lump, std::string_view where, const Diagnostics& warn) {
  CheckedReader directory(lump, fmt::format("{}: textures", where), "Compile the map again, or get a fresh copy.");
  const std::size_t count = lump.empty() ? 0 : directory.between(0, max_textures, "count");
  directory.expect_entries(count, 4);
  std::vector<Texture> textures(count + 1, chequerboard());
  CheckedReader in(lump, fmt::format("{}: textures", where), "It is shown as a chequerboard.");
  bool has_warned = false;
  for (std::size_t number = 0; number < count; ++number) {
    const std::int32_t start = directory.i32();
    if (start < 0) continue;  // The compiler did not find it.
    try {
      in.begin_entry(number);
      read_texture(in, start, textures[number]);
    } catch (const DataError& error) {
      if (!std::exchange(has_warned, true)) warn(error.what());
    }
  }
  link_cycles(textures);
  return textures;
}

}  // namespace mesquite::formats::quake
