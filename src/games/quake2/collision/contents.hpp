// What fills a brush and what covers its sides, as maps and game libraries number them.
#pragma once

#include <array>
#include <cstdint>

namespace mesquite::games::quake2 {

using Contents = std::int32_t;

namespace contents {
inline constexpr Contents solid = 1 << 0;
inline constexpr Contents window = 1 << 1;
inline constexpr Contents lava = 1 << 3;
inline constexpr Contents slime = 1 << 4;
inline constexpr Contents water = 1 << 5;
inline constexpr Contents player_clip = 1 << 16;
inline constexpr Contents monster_clip = 1 << 17;
// This and the next five push east, north, west, south, up and down.
inline constexpr Contents first_current = 1 << 18;
inline constexpr Contents monster = 1 << 25;  // Any entity's box.
inline constexpr Contents dead_monster = 1 << 26;
inline constexpr Contents ladder = 1 << 29;

inline constexpr Contents liquids = lava | slime | water;
inline constexpr Contents stop_the_dead = solid | window | player_clip;
inline constexpr Contents stop_players = stop_the_dead | monster;
inline constexpr Contents stop_shots = solid | window | monster | dead_monster;
}  // namespace contents

// Game libraries read it where it lies.
struct Surface {
  static constexpr std::int32_t slick = 2;

  std::array<char, 16> name{};
  std::int32_t flags = 0;
  std::int32_t value = 0;
};

inline constexpr Surface no_surface;

}  // namespace mesquite::games::quake2
