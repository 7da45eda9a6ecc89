// Attacks and actions that arrive at once: aiming, bullets, blows, and pressing what is ahead.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector {

inline constexpr Fixed melee_range = 64_fx;
inline constexpr Fixed bullet_range = 2048_fx;
inline constexpr Fixed auto_aim_range = 1024_fx;

struct Aim {
  Actor* target = nullptr;
  Fixed slope;  // Level, if there is no target.
};

// The first shootable actor in that direction, as far up or down as the screen shows (P_AimLineAttack).
Aim aim(Level& level, const Actor& shooter, Angle angle, Fixed range);

struct Shot {
  Angle angle;
  Fixed slope;
  Fixed range = bullet_range;
  int damage = 0;
};

// The same, or else a little to either side. With no target, the angle is the one given.
struct AutoAim : Aim {
  Angle angle;
};
AutoAim auto_aim(Level& level, const Actor& shooter, Angle angle);

struct Impact {
  enum class Kind : std::uint8_t { Miss, Sky, Wall, Actor };

  Kind kind = Kind::Miss;
  Point position;  // A little short of what it struck, or at the end of its range.
  Fixed z;
  Actor* victim = nullptr;
};

// Sets off the lines on its way, and leaves marks and damage to the caller.
Impact trace_shot(Level& level, Actor& shooter, const Shot& shot);

// Works the first special line within reach, unless a wall comes first.
void use_what_is_ahead(Level& level, Actor& user);

}  // namespace mesquite::games::sector
