#include "support/strife_files.hpp"

#include <fmt/core.h>

#include "base/byte_writer.hpp"
#include "support/quake_data.hpp"

namespace mesquite::test {

const std::optional<File>& strife_teaser() {
  static const std::optional<File> teaser = []() -> std::optional<File> {
    const auto path = unpacked_data("strife/strife0.wad");
    return path ? std::optional(read_file(*path)) : std::nullopt;
  }();
  return teaser;
}

vfs::Wad strife_stand_in() {
  std::vector<Name8> names{"BLANK", "STARTAN3", "SWKNOB01", "SWKNOB02", "GLASS01", "GLASS02", "FORCE01", "DORWL01"};
  for (int frame = 1; frame <= 8; ++frame) names.emplace_back(fmt::format("SIGLDR0{}", frame));
  const Bytes textures = strife_textures(names);
  const Bytes zeros(std::size_t{34} * 256);
  const ByteSpan flat = ByteSpan(zeros).first(4096);
  const std::vector<vfs::Lump> lumps{{"PLAYPAL", ByteSpan(zeros).first(768)},
                                     {"COLORMAP", zeros},
                                     {"PNAMES", flat.first(4)},
                                     {"TEXTURE1", textures},
                                     {"ENDSTRF"},
                                     {"MAP01"},
                                     {"LOG13", bytes_of("The power is out")},
                                     {"LOG95", bytes_of("Go to the Oracle")},
                                     {"F_START"},
                                     {"FLOOR4_8", flat},
                                     {"CEIL3_5", flat},
                                     {"F_SKY001", flat},
                                     {"F_WATR01", flat},
                                     {"F_END"}};
  return vfs::Wad(File::holding("strife1.wad", vfs::write_wad(lumps, /*is_main=*/true)));
}

vfs::Wad strife_scripts(const StrifeScripts& scripts) {
  std::vector<Bytes> written;
  std::vector<vfs::Lump> lumps;
  for (const auto& [map, speeches] : scripts) {
    written.push_back(formats::strife::write_dialogue(speeches, formats::strife::Dialect::Full));
    lumps.push_back({fmt::format("SCRIPT{:02}", map), written.back()});
  }
  return vfs::Wad(File::holding("scripts.wad", vfs::write_wad(lumps)));
}

Bytes strife_textures(std::span<const Name8> names) {
  constexpr std::size_t entry_size = 18;
  ByteWriter out;
  out.u32(names.size());
  for (std::size_t index = 0; index < names.size(); ++index) out.u32(4 + 4 * names.size() + entry_size * index);
  for (const Name8& name : names) out.name8(name).u32(0).u16(64).u16(128).u16(0);
  return out.release();
}

}  // namespace mesquite::test
