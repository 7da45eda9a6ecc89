// The second word of flags that Raven gave every thing. The values are the original's.
#pragma once

#include <cstdint>

namespace mesquite::games::sector::raven {

enum class Trait : std::uint32_t {
  LowGravity = 1U << 0,
  BlownByWind = 1U << 1,
  Bounces = 1U << 2,
  PassesGhosts = 1U << 3,  // In Heretic.
  Blasted = 1U << 3,       // In Hexen.
  Flying = 1U << 4,
  Wades = 1U << 5,
  SpawnsAfloat = 1U << 6,
  NeverTeleports = 1U << 7,
  Rips = 1U << 8,
  Pushable = 1U << 9,
  SlidesAlongWalls = 1U << 10,
  OnActor = 1U << 11,
  PassesOverActors = 1U << 12,
  CannotPush = 1U << 13,
  Darts = 1U << 14,        // In Heretic, where the original gave such a missile a thinker of its own.
  DroppedItem = 1U << 14,  // In Hexen.
  Boss = 1U << 15,
  Burns = 1U << 16,
  NoThrust = 1U << 17,
  Stomps = 1U << 18,
  Bobs = 1U << 19,
  Hidden = 1U << 20,
  // The rest are Hexen's alone.
  StrikesLines = 1U << 21,
  PushesLines = 1U << 22,
  CrossesAsMonster = 1U << 23,
  CrossesAsMissile = 1U << 24,
  KeepsToItsFlat = 1U << 25,
  Unshootable = 1U << 26,
  Invulnerable = 1U << 27,
  Dormant = 1U << 28,
  Freezes = 1U << 29,
  Seeks = 1U << 30,
  Reflects = 1U << 31,
};

}  // namespace mesquite::games::sector::raven
