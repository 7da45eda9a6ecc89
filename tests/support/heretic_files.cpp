#include "support/heretic_files.hpp"

#include "base/byte_writer.hpp"
#include "support/map_builder.hpp"

namespace mesquite::test {

vfs::Wad heretic_stand_in() {
  const Bytes blank(1 << 16);
  const auto zeros = [&blank](std::size_t count) { return ByteSpan(blank).first(count); };
  const Bytes patch = ByteWriter().u16(1).u16(1).u32(0).u32(12).u8(0).u8(1).u8(0).u8(0).u8(0).u8(0xff).release();
  const Bytes patch_names = ByteWriter().u32(1).name8("PATCH").release();
  ByteWriter textures;
  textures.u32(2).u32(12).u32(44);
  for (const Name8 name : {"BLANK", "STARTAN3"})
    textures.name8(name).u32(0).u16(64).u16(64).u32(0).u16(1).append(zeros(10));

  MapBuilder map("E1M1");
  map.put(map.add({}), MapBuilder::player_start);
  const vfs::Wad room = map.wad();
  std::vector<vfs::Lump> lumps{{"PLAYPAL", zeros(768 * 14)},
                               {"COLORMAP", zeros(256 * 34)},
                               {"TINTTAB", blank},
                               {"TITLE", zeros(64000)},
                               {"PATCH", patch},
                               {"PNAMES", patch_names},
                               {"TEXTURE1", textures.bytes()},
                               {"E2M1", {}},
                               {"F_START", {}}};
  for (const Name8 flat : {"FLOOR4_8", "CEIL3_5", "F_SKY1", "FLTWAWA1", "FLTLAVA1", "FLTSLUD1"})
    lumps.push_back({flat, zeros(4096)});
  lumps.push_back({"F_END", {}});
  lumps.insert(lumps.end(), room.lumps().begin(), room.lumps().end());
  Bytes bytes = vfs::write_wad(lumps);
  bytes[0] = 'I';
  return vfs::Wad(File::holding("heretic.wad", std::move(bytes)));
}

}  // namespace mesquite::test
