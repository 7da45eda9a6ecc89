// One way in for untrusted bytes, with examples to start from.
#pragma once

#include <stdexcept>
#include <string_view>
#include <vector>

#include "base/bytes.hpp"
#include "vfs/wad.hpp"

namespace mesquite::fuzz {

using Seeds = std::vector<Bytes>;

struct Target {
  std::string_view name;
  // It may throw DataError. Any other exception is a finding, as is a crash or a hang.
  void (*run)(ByteSpan input);
  // Small inputs that `run` accepts.
  Seeds (*seeds)();
};

// Those of each file in this folder.
std::vector<Target> container_targets();
std::vector<Target> map_targets();
std::vector<Target> art_targets();
std::vector<Target> sound_targets();
std::vector<Target> text_targets();
std::vector<Target> game_targets();
std::vector<Target> heretic_targets();
std::vector<Target> hexen_targets();
std::vector<Target> strife_targets();
std::vector<Target> wolf_targets();
std::vector<Target> quake_targets();
std::vector<Target> quake2_file_targets();
std::vector<Target> quake2_network_targets();
std::vector<Target> quake2_server_targets();
std::vector<Target> quake3_area_targets();
std::vector<Target> quake3_art_targets();
std::vector<Target> quake3_byte_code_targets();
std::vector<Target> code_tool_targets();
std::vector<Target> quake3_bot_targets();
std::vector<Target> quake3_network_targets();
std::vector<Target> quake3_map_targets();
std::vector<Target> quake3_server_targets();
std::vector<Target> quake3_shell_targets();
std::vector<Target> terrain_targets();
std::vector<Target> entry_targets();

std::vector<Target> all_targets();

// For what a parser promises about whatever it accepts.
inline void require(bool holds, const char* promise) {
  if (!holds) throw std::logic_error(promise);
}

// Freedoom: Phase 2. Throws std::runtime_error if it is not installed.
const vfs::Wad& freedoom();
Bytes freedoom_lump(Name8 name);

inline Bytes copy_of(ByteSpan bytes) { return {bytes.begin(), bytes.end()}; }
inline Bytes copy_of(std::string_view text) { return copy_of(bytes_of(text)); }

}  // namespace mesquite::fuzz
