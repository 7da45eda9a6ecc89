// What a view needs to know of Hexen's things, beyond their states.
#pragma once

#include "games/sector/hexen/party.hpp"

namespace mesquite::games::sector::hexen {

// A runner's trail looks like the runner.
SpriteId sprite_of(const Level& level, const Actor& actor);

// Nobody sees their own trail.
bool is_seen_by(const Actor& actor, const Player& player);

// Whose table of colours applies to a body, corpse or trail. Never the pig's.
Class wardrobe_of(const Level& level, const Actor& actor);

// The palette in which the Wraithverge or Bloodscourge flashes as it fires, or else 0.
int weapon_palette(const Player& player);

}  // namespace mesquite::games::sector::hexen
