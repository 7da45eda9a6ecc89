#include "fuzz/target.hpp"

#include "support/test_files.hpp"

namespace mesquite::fuzz {

std::vector<Target> all_targets() {
  // clang-format off
  const auto lists = {
      container_targets,
      map_targets,
      art_targets,
      sound_targets,
      text_targets,
      game_targets,
      heretic_targets,
      hexen_targets,
      strife_targets,
      wolf_targets,
      quake_targets,
      quake2_file_targets,
      quake2_network_targets,
      quake2_server_targets,
      quake3_area_targets,
      quake3_art_targets,
      quake3_bot_targets,
      quake3_byte_code_targets,
      code_tool_targets,
      quake3_network_targets,
      quake3_map_targets,
      quake3_server_targets,
      quake3_shell_targets,
      terrain_targets,
      entry_targets,
  };
  // clang-format on
  std::vector<Target> targets;
  for (const auto list : lists) {
    const std::vector<Target> group = list();
    targets.insert(targets.end(), group.begin(), group.end());
  }
  return targets;
}

const vfs::Wad& freedoom() {
  static const vfs::Wad wad = [] {
    const std::optional<File> file = test::installed_game("freedoom2.wad");
    if (!file) throw std::runtime_error("Fuzzing needs freedoom2.wad. Install the freedoom package.");
    return vfs::Wad(*file);
  }();
  return wad;
}

Bytes freedoom_lump(Name8 name) {
  const vfs::Lump* lump = freedoom().find(name);
  require(lump != nullptr, "Freedoom has the lump that a seed is made from");
  return copy_of(lump->bytes);
}

}  // namespace mesquite::fuzz
