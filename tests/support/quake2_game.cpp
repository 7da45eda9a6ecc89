#include "support/quake2_game.hpp"

#include <fmt/core.h>

namespace mesquite::test {

File example_library() { return read_file(MESQUITE_LIBRARIES_DIR "/gallery/game.so"); }
File unruly_library() { return read_file(MESQUITE_LIBRARIES_DIR "/unruly/game.so"); }

Quake2Plan gallery_plan(const std::string& next) {
  const auto room = [](float middle) { return Box{{middle - 256, -256, 0}, {middle + 256, 256, 256}}; };
  return {.rooms = {{.box = room(0), .unseen = {2}}, {.box = room(512), .area = 2}, {room(1024), 2, {0}}},
          .models = {{{{248, -256, 0}, {264, 256, 256}}}, {{{-32, -256, 0}, {32, -208, 64}}}},
          .portals = {{}},
          .entities = fmt::format(R"({{"classname" "worldspawn"}}
{{"classname" "info_player_start" "origin" "0 0 32"}}
{{"classname" "info_player_start" "origin" "-128 -128 32" "targetname" "back"}}
{{"classname" "misc_explobox" "origin" "128 128 0"}}
{{"classname" "misc_explobox" "origin" "-128 128 0"}}
{{"classname" "misc_explobox" "origin" "512 128 0"}}
{{"classname" "func_door" "model" "*1" "style" "1"}}
{{"classname" "trigger_changelevel" "model" "*2" "map" "{}"}}
)",
                                  next)};
}

NamedFiles example_game() {
  NamedFiles files = quake2_art();
  const File library = example_library();
  files.insert({{"game.so", Bytes(library.bytes.begin(), library.bytes.end())},
                {"maps/base1.bsp", quake2_map(gallery_plan("base2$back"))},
                {"maps/base2.bsp", quake2_map(gallery_plan("base1$back"))},
                {"maps/base3.bsp", quake2_map(gallery_plan("end.cin+*base1"))},
                {"models/objects/barrels/tris.md2", quake2_mesh()},
                {"video/end.cin", quake2_cinematic()}});
  return files;
}

}  // namespace mesquite::test
