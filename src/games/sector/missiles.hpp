// Launching and ending projectiles.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector {

// Aims badly at a fuzzy target. The missile may already have exploded.
Actor& launch_at(Level& level, Actor& shooter, const Actor& target, ThingTypeId type);
void launch_along(Level& level, Actor& shooter, Angle angle, Fixed slope, ThingTypeId type);

// Turns it, keeping its climb.
void set_course(const Level& level, Actor& missile, Angle angle);

// The climb per tic that gains `rise` on the way from one point to the other.
Fixed climb_to_reach(Point from, Point to, Fixed rise, Fixed speed);

void explode_missile(Level& level, Actor& missile);

// Hurts all that can see `centre`, by `damage` less their distance.
void blast(Level& level, Actor& centre, Actor* culprit, int damage);

}  // namespace mesquite::games::sector
