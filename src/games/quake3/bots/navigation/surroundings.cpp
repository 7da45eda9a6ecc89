#include "games/quake3/bots/navigation/surroundings.hpp"

namespace mesquite::games::quake3::bots {

AreaTrace Surroundings::trace(Vec3 start, Vec3 end, std::int32_t stance) const {
  AreaTrace result = navigation.areas().trace(start, end, stance);
  if (self < 0 || result.starts_solid != 0) return result;

  const Box body = player_box(stance);
  const Box swept{lowest(start, result.end) + body.low, highest(start, result.end) + body.high};
  for (const Obstacle& obstacle : navigation.entities().obstacles()) {
    if (obstacle.entity == self || !obstacle.bounds.touches(swept)) continue;
    const Trace hit = world.sweep_against({start, result.end, body, walls}, obstacle.entity);
    if (hit.fraction >= 1) continue;
    // Areas have no plane for an entity's surface, so it is given their first.
    result = {.starts_solid = hit.starts_solid,
              .fraction = result.fraction * hit.fraction,
              .end = hit.end,
              .entity = obstacle.entity,
              .last_area = result.last_area};
    if (result.starts_solid != 0) break;
  }
  return result;
}

bool Surroundings::is_on_ground(Vec3 origin, std::int32_t stance) const {
  const AreaTrace below = trace(origin, origin - up_by(10), stance);
  return below.starts_solid == 0 && below.fraction < 1 && is_floor(below);
}

}  // namespace mesquite::games::quake3::bots
