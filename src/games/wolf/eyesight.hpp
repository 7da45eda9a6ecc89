// What the DOS game's renderer decided: who wakes, who can be shot, and what is picked up. All is as in its largest
// view, whatever the size of the window.
#pragma once

#include "games/wolf/level.hpp"
#include "scene/tile_rays.hpp"

namespace mesquite::games::wolf {

// Sprites are taken to be this much nearer than they stand, so that the walls beside them do not cut them.
inline constexpr Fixed item_radius{0x2000};
inline constexpr Fixed actor_radius{0x4000};

inline scene::TileEye eye_of(const Level& level) { return {level.player.position, level.player.degrees}; }

void cast_view(Level& level);
// These go by the last view that was cast.
bool is_in_view(const Level& level, const Actor& actor);
bool is_in_reach(const scene::TileEye& eye, const Item& item);
void pick_up_items(Level& level);
void sight_actors(Level& level);

}  // namespace mesquite::games::wolf
