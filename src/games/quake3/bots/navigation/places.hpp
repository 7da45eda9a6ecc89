// The areas from which things can be reached, and in which players count as being.
#pragma once

#include <optional>

#include "games/quake3/bots/bot_world.hpp"
#include "games/quake3/bots/navigation/navigation.hpp"

namespace mesquite::games::quake3::bots {

// Where a thing of that size comes to rest, within 100 units. Nothing if it starts in a wall.
std::optional<Vec3> dropped_to_floor(const BotWorld& world, Vec3 origin, const Box& box);

// Where to stand in order to touch a thing. The area is zero if there is nowhere.
AreaEntry best_place_to_touch(const Areas& areas, Vec3 origin, const Box& box);

// The area of a jump pad that throws players through a thing, or zero.
int jump_pad_area_towards(const Navigation& navigation, const BotWorld& world, Vec3 origin, const Box& box);

// The area that holds a point or, if that has no exits, one close by that has.
int routable_area_near(const Areas& areas, Vec3 origin);

// The area from which a player's routes start, allowing for what the player stands on.
int routable_area_of_player(const Navigation& navigation, const BotWorld& world, Vec3 origin, int client);

// The passage that rides that lift or platform, or zero.
int passage_riding(const Areas& areas, int model);

}  // namespace mesquite::games::quake3::bots
