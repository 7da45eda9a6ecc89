// Quake II's files, built in memory: small maps made of boxes, and art in which each palette index is a known colour.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/vec3.hpp"
#include "formats/picture.hpp"
#include "support/quake_files.hpp"

namespace mesquite::test {

struct Quake2Plan {
  // An open space, and a cluster of the same number. Rooms that touch are joined, and all else is solid.
  struct Room {
    Box box;
    int area = 1;
    std::vector<int> unseen;  // Rooms that cannot be seen from it.
    std::vector<int> unheard;
    Vec3 light = all_axes(128);
    std::uint8_t style = 0;
  };

  struct Brush {
    Box box;
    std::int32_t contents = 1;  // Solid.
    std::string texture = "wall";
    std::uint32_t flags = 0;   // Of its surfaces.
    std::string next_texture;  // The two take turns.
  };

  struct Portal {
    int number = 1;
    int from_area = 1;
    int to_area = 2;
  };

  std::vector<Room> rooms{{{{-512, -512, 0}, {512, 512, 256}}}};
  std::vector<Brush> brushes;  // Within rooms.
  std::vector<Brush> models;   // "*1" and onwards.
  std::vector<Portal> portals;
  std::string entities = R"({"classname" "worldspawn"} {"classname" "info_player_start" "origin" "0 0 32"})";
};

Bytes quake2_map(const Quake2Plan& plan = {});

// Two bits of blue, above three of green, above three of red. So 7 is red, 56 is green and 192 is blue.
formats::Palette quake2_palette();

Bytes quake2_pcx(int width, int height, ByteSpan texels);
Bytes quake2_pcx(int width, int height, std::uint8_t colour);
// 32 each way. Its left half is the one colour, and its right half the other.
Bytes quake2_wal(std::uint8_t left, std::uint8_t right);
// A square that faces along -x, from 0 to 32 in y and from -16 to 16 in z. Each frame is 8 higher than the last.
Bytes quake2_mesh(const std::vector<std::string>& skins = {"models/skin.pcx"}, int frames = 2);
// Each frame is 16 each way, about its middle.
Bytes quake2_sprite(const std::vector<std::string>& pictures = {"sprites/spot.pcx"});
// 8 by 4, where pixel `i` of frame `n` is `i + n`. Its sound has one channel of 1400 samples a second, which count up.
Bytes quake2_cinematic(int frames = 3);

// The palette, the font, the textures "wall" (grey), "red", "green" and "blue", the sky "unit1_", models/square.md2
// with a red skin, and sprites/spot.sp2 in green.
NamedFiles quake2_art();

}  // namespace mesquite::test
