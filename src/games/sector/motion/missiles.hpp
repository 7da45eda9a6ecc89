// Launching and ending projectiles.
#pragma once

#include "games/sector/map/cells.hpp"

namespace mesquite::games::sector {

// Aims badly at a fuzzy target. The missile may already have exploded.
Actor& launch_at(Level& level, Actor& shooter, const Actor& target, ThingTypeId type);
void launch_along(Level& level, Actor& shooter, Angle angle, Fixed slope, ThingTypeId type);

// Turns it, keeping its climb.
void set_course(const Level& level, Actor& missile, Angle angle);

// The climb per tic that gains `rise` on the way from one point to the other.
Fixed climb_to_reach(Point from, Point to, Fixed rise, Fixed speed);

// Half a tic's flight, so that one fired point-blank still pushes its victim the right way. False if it explodes there.
bool leave_muzzle(Level& level, Actor& missile);

inline void explode_missile(Level& level, Actor& missile) { level.rules->explode_missile(level, missile); }

// Gives `visit` each shootable actor within `reach` units of `centre`, in sight or not, and its distance.
void for_each_in_blast(Level& level, const Actor& centre, int reach, auto&& visit) {
  // Row by row, unlike every other search, and with no margin for wide victims: the original's overflowed to nothing.
  const CellRange range = level.grid.cells_near(box_around(centre.position, Fixed::from_int(reach)));
  for (int row = range.bottom; row <= range.top; ++row) {
    all_actors_in(level, CellRange{.left = range.left, .right = range.right, .bottom = row, .top = row},
                  [&](Actor& victim) {
                    if (!victim.has(ActorFlag::Shootable)) return true;
                    const Point offset = victim.position - centre.position;
                    const int distance = std::max((std::max(abs(offset.x), abs(offset.y)) - victim.radius).to_int(), 0);
                    if (distance < reach) visit(victim, distance);
                    return true;
                  });
  }
}

// Hurts all that can see `centre`, by `damage` less their distance.
void blast(Level& level, Actor& centre, Actor* culprit, int damage);

}  // namespace mesquite::games::sector
