// Enemies walk from the middle of one tile to the middle of the next, and choose their way only there.
#pragma once

#include "games/wolf/level.hpp"

namespace mesquite::games::wolf {

// Each sets an actor out for a neighbouring tile, or else leaves it with no direction.
using Chooser = void (*)(Level& level, Actor& actor);

void follow_signs(Level& level, Actor& actor);
void head_for_player(Level& level, Actor& actor);
void dodge_towards_player(Level& level, Actor& actor);
void back_off(Level& level, Actor& actor);

// In its direction, unless that would bring it too near the player.
void slide(Level& level, Actor& actor, Fixed length);

// Spends some of `stride`. Returns whether the actor has reached its tile, and must choose another.
bool advance(Level& level, Actor& actor, Fixed& stride);

// A whole frame's worth. Those that do not wait for a door pass through it at once.
enum class Doors : std::uint8_t { Wait, PassThrough };
void walk(Level& level, Actor& actor, Chooser choose, Doors doors = Doors::Wait);

inline Fixed stride_of(const Level& level, const Actor& actor) { return Fixed{actor.speed} * level.ticks_per_frame(); }

}  // namespace mesquite::games::wolf
