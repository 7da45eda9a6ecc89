// How far a box can move, and what stops it.
#pragma once

#include "base/vec3.hpp"
#include "games/quake2/collision/contents.hpp"

namespace mesquite::games::quake2 {

inline constexpr int no_entity = -1;

struct Sweep {
  Vec3 start;
  Vec3 end;
  Box box;  // About the moving point.
  Contents stopped_by = contents::solid;
};

struct Trace {
  float fraction = 1;
  Vec3 end;
  Plane plane;
  const Surface* surface = &no_surface;  // It lives as long as the map.
  Contents contents = 0;
  bool starts_solid = false;
  bool is_all_solid = false;
  int entity = no_entity;  // A map knows none: whoever sweeps through entities says which. Zero is the world.

  // Takes the place of this what a sweep found at an entity, if that is nearer.
  void keep_nearer(const Trace& other, int other_entity) {
    if (!other.is_all_solid && !other.starts_solid && !(other.fraction < fraction)) return;
    const bool started_solid = starts_solid;
    *this = other;
    starts_solid |= started_solid;
    entity = other_entity;
  }
};

}  // namespace mesquite::games::quake2
