#include "games/wolf/eyesight.hpp"

#include "games/wolf/player/pickups.hpp"

namespace mesquite::games::wolf {

void cast_view(Level& level) {
  level.in_view = {};
  scene::cast_classic_rays(level.grid, eye_of(level), level.hits ? *level.hits : level.hits.emplace(), level.in_view);
}

// It may stand out from the tile that it is walking to.
bool is_in_view(const Level& level, const Actor& actor) {
  if (level.in_view[actor.spot] != 0) return true;
#pragma GCC unroll 9
  for (int i = 0; i < 9; ++i) {
    const TileSpot near = actor.spot + TileSpot{i / 3 - 1, i % 3 - 1};
    if (level.in_view[near] != 0 && level.grid.tiles[near].is_open()) return true;
  }
  return false;
}

bool is_in_reach(const scene::TileEye& eye, const Item& item) {
  if (!is_pickup(item.kind)) return false;
  const Fixed depth = eye.depth_of(centre_of(item.spot)) - item_radius;
  return depth >= scene::nearest_depth && depth < 1_fx && abs(eye.side_of(centre_of(item.spot))) < 1_fx / 2;
}

void pick_up_items(Level& level) {
  const scene::TileEye eye = eye_of(level);
  for (Item& item : level.items) {
    if (level.in_view[item.spot] != 0 && is_in_reach(eye, item)) pick_up(level, item);
  }
}

void sight_actors(Level& level) {
  const scene::TileEye eye = eye_of(level);
  for (const ActorId id : level.turn_order) {
    Actor& actor = level.actors[id];
    if (!is_in_view(level, actor)) {
      actor.flags.clear(ActorFlag::Visible);
      continue;
    }
    actor.is_awake = true;
    actor.depth = eye.depth_of(actor.position) - actor_radius;
    // One that is too near, or behind, stays as visible as it was and can still be shot there. Demos depend on it.
    if (actor.depth < scene::nearest_depth) continue;
    actor.column = scene::classic_column(eye.side_of(actor.position), actor.depth);
    actor.flags.set(ActorFlag::Visible);
  }
}

}  // namespace mesquite::games::wolf
