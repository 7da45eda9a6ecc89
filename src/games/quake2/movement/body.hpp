// A player's box in motion: sliding along walls, climbing steps, and coming to rest on the protocol's grid.
#pragma once

#include <optional>

#include "games/quake2/movement/player_move.hpp"

namespace mesquite::games::quake2 {

// The least height of a normal that can be stood on. It is a double so that a float of 0.7 falls short.
inline constexpr double steepest_floor = 0.7;

struct Body {
  const Surroundings& surroundings;
  MoveResult& result;  // It has the box, and is told what is touched.
  Vec3 origin;
  Vec3 velocity;

  Trace sweep_to(Vec3 end) const { return surroundings.sweep(origin, end, result.box); }
  bool fits_at(Vec3 place) const { return !surroundings.sweep(place, place, result.box).is_all_solid; }
  void touch(int entity);

  // With `keeps_speed`, walls turn it aside but leave its velocity as it was.
  void travel(float seconds, bool keeps_speed);

  // The nearest place on the grid at which it fits, trying first the one towards the map's centre.
  std::optional<Shorts> resting_place() const;
  // One that is at most a step of the grid from that.
  std::optional<Shorts> free_place_near(Shorts place) const;
};

}  // namespace mesquite::games::quake2
