// Firing missiles and steering them, in Raven's games.
#pragma once

#include "games/sector/motion/missiles.hpp"
#include "games/sector/raven/raven_level.hpp"
#include "games/sector/senses/hitscan.hpp"

namespace mesquite::games::sector::raven {

inline constexpr Fixed muzzle_height = 32_fx;

// At rest, `height` above its shooter's feet, less how deep they wade.
Actor& spawn_shot(Level& level, const Actor& shooter, ThingTypeId type, Fixed height = muzzle_height);

// Each sends off a missile that has just been spawned, with its sound. Null if it has exploded at once.
// The first aims badly at a ghost.
Actor* send_at(Level& level, Actor& missile, const Actor& shooter, const Actor& target);
Actor* send_along(Level& level, Actor& missile, const Actor& shooter, Angle angle, Fixed climb);

// The slope along which a player looks.
inline Fixed look_slope(const Player& player) { return Fixed::from_int(player.pitch) / 173; }
// With no target, along that.
AutoAim aim_for(Level& level, const Actor& body, Angle angle);
// Spawned and under way, but silent, and still to leave the muzzle.
Actor& spawn_player_shot(Level& level, const Actor& body, ThingTypeId type, const AutoAim& course);
// As leave_muzzle, for a missile that darts.
bool leave_muzzle_darting(Level& level, Actor& missile);

// The shorter way round to face a point. Across the angle zero it is one step short, as in the original.
struct Turn {
  Angle size;
  bool leftwards = false;

  Angle from(Angle angle) const { return leftwards ? angle + size : angle - size; }
};
Turn turn_towards(const Actor& actor, Point point);

enum class Homing : std::uint8_t { Feet, Middle };
// Turns a missile towards its tracer: all the way within `near`, and otherwise by half, up to `most`. False, and it
// forgets the tracer, if that cannot be shot.
bool seek(Level& level, Actor& missile, Angle near, Angle most, Homing homing = Homing::Feet);

}  // namespace mesquite::games::sector::raven
