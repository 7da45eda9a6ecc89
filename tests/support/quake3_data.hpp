// Debian's OpenArena, where it is installed.
#pragma once

#include <filesystem>

namespace mesquite::test {

inline constexpr const char* open_arena_folder = "/usr/share/games/openarena/baseoa";
// For REQUIRE_UNPACKED_DATA: a mod with all three modules in byte code.
inline constexpr const char* byte_code_mod = "quake3-mods/plus";

inline bool has_open_arena() { return std::filesystem::exists(std::filesystem::path(open_arena_folder) / "pak0.pk3"); }

}  // namespace mesquite::test

#define REQUIRE_OPEN_ARENA() \
  if (!::mesquite::test::has_open_arena()) GTEST_SKIP() << "OpenArena is not installed"
