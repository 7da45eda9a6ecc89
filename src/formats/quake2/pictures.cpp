#include "formats/quake2/pictures.hpp"

#include <algorithm>
#include <map>

#include "formats/quake/checked_reader.hpp"

namespace mesquite::formats::quake2 {
namespace {

constexpr std::string_view picture_remedy = "Export the picture again with 256 colours, or get a fresh copy.";

Wal chequer() {
  constexpr int side = 16;
  Bytes texels;
  for (int size = side; size >= 2; size /= 2) {
    for (int i = 0; i < size * size; ++i) texels.push_back((i % size < size / 2) == (i / size < size / 2) ? 0 : 15);
  }
  Wal wal{File::holding({}, std::move(texels)), side, side};
  ByteReader in(wal.file.bytes, {});
  for (int mip = 0; mip < LitMap::mip_levels; ++mip) wal.mips[mip] = in.take(side * side >> 2 * mip);
  return wal;
}

}  // namespace

Pcx read_pcx(const File& file) {
  constexpr std::size_t header_size = 128;
  constexpr std::size_t palette_size = 3 * 256;
  constexpr int run_mark = 0xC0;
  constexpr std::size_t longest_run = 63;
  ByteReader in(file.bytes, file.name, picture_remedy);
  const ByteSpan kind = in.take(4);
  if (kind[0] != 10 || kind[2] != 1) in.fail("it is not a PCX picture");
  const std::array<int, 4> corners{in.u16(), in.u16(), in.u16(), in.u16()};
  Pcx pcx{corners[2] - corners[0] + 1, corners[3] - corners[1] + 1};
  if (std::min(pcx.width, pcx.height) < 1 || std::max(pcx.width, pcx.height) > max_picture_side)
    in.fail(fmt::format("it is {} by {}, and the limit is {} each way", pcx.width, pcx.height, max_picture_side));
  in.seek(65);
  if (const int planes = in.u8(); kind[3] != 8 || planes > 1) in.fail("it does not have 256 colours");
  // Most editors pad rows to an even length, and say so here.
  const std::size_t stride = std::clamp<int>(in.u16(), pcx.width, pcx.width + 3);
  in.seek(header_size);
  if (stride * pcx.height > in.remaining() * longest_run) in.fail("it is truncated");

  Bytes rows;
  while (rows.size() < stride * pcx.height) {
    const std::uint8_t code = in.u8();
    if (code < run_mark) {
      rows.push_back(code);
    } else {
      rows.resize(rows.size() + (code - run_mark), in.u8());
    }
  }
  for (int y = 0; y < pcx.height; ++y)
    pcx.texels.insert(pcx.texels.end(), &rows[y * stride], &rows[y * stride] + pcx.width);
  if (in.remaining() >= palette_size) {
    in.seek(in.size() - palette_size);
    for (Colour& colour : pcx.palette) colour = {in.u8(), in.u8(), in.u8()};
  }
  return pcx;
}

Wal read_wal(const File& file) {
  quake::CheckedReader in(file.bytes, file.name, picture_remedy);
  in.skip(32);
  Wal wal{file, in.between(8, max_picture_side, "width"), in.between(8, max_picture_side, "height")};
  const std::array starts{in.u32(), in.u32(), in.u32(), in.u32()};
  for (int mip = 0; mip < LitMap::mip_levels; ++mip) {
    in.seek(starts[mip]);
    wal.mips[mip] = in.take((wal.width >> mip) * (wal.height >> mip));
  }
  return wal;
}

LitMap with_pictures(LitMap map, const std::function<std::optional<Wal>(const std::string& name)>& find) {
  const Wal stand_in = chequer();
  std::map<std::string_view, Wal> found;
  for (LitMap::Texture& texture : map.textures) {
    const auto [entry, is_new] = found.try_emplace(texture.name);
    if (is_new) entry->second = find(texture.name).value_or(stand_in);
    const Wal& wal = entry->second;
    texture.file = wal.file;
    texture.width = wal.width;
    texture.height = wal.height;
    texture.mips = wal.mips;
  }
  return map;
}

}  // namespace mesquite::formats::quake2
