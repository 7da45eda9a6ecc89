// A small Quake of our own, built in memory.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "base/bytes.hpp"
#include "vfs/file_tree.hpp"

namespace mesquite::test {

using NamedFiles = std::map<std::string, Bytes>;

// A hall from -512 to 512 and 256 high. It has a step 16 high where x > 128 and y < -256, a ledge 64 high where
// x < -384 and y < -256, and a pool 128 deep where x < -256 and y > 256. Part 1 is a slab 8 thick from (256, 256) to
// (384, 384), and part 2 is a box at the east wall, around y = 0.
Bytes quake_map(std::string_view entities, bool is_bsp2 = false);

// A start in the middle that faces east, a gun on the way, a lift, and an exit to `next_map`.
std::string quake_entities(std::string_view next_map, std::string_view more = {});

// With a group of two skins, and a single frame followed by a group of two.
Bytes quake_mesh();
Bytes quake_sprite();
Bytes quake_picture(int width, int height, std::uint8_t colour);
Bytes quake_looping_sound();
Bytes make_pak(const NamedFiles& files);

// It does nothing, and needs no compiler.
Bytes idle_progs();

bool has_quakec_compiler();
// After quakec/system.qc and quakec/game.qc. Throws std::runtime_error with the compiler's words.
Bytes compile_quakec(std::string_view source = "void() trial = {};");

// The maps are "start" and "second", each leading to the other.
NamedFiles quake_game(Bytes progs, std::string_view more_entities = {});

vfs::FileTree tree_of(const NamedFiles& files);

}  // namespace mesquite::test

#define REQUIRE_QUAKEC_COMPILER() \
  if (!::mesquite::test::has_quakec_compiler()) GTEST_SKIP() << "fteqcc is not installed"
