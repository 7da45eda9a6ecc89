// Where things were one step ago, so that frames can be drawn between steps.
#pragma once

#include <array>
#include <vector>

#include "games/wolf/session.hpp"

namespace mesquite::games::wolf::view {

class Motion {
 public:
  // After each step. Unless `continues`, nothing glides to where it is now.
  void observe(const Level& level, bool continues);

  // `fraction` runs from the step before the last, at 0, to the last.
  TilePoint player(const Level& level, float fraction) const;
  TilePoint actor(const Actor& actor, float fraction) const;
  // With the part of a degree that the game keeps back.
  double degrees(float fraction) const;
  void slide_doors(scene::TileGrid& grid, float fraction) const;

 private:
  struct Placed {
    Kind kind = Kind::Nothing;
    TilePoint position;
  };

  struct Moment {
    TilePoint player;
    double degrees = 0;
    std::vector<Placed> actors;  // By id.
    std::array<std::uint16_t, scene::max_doors> door_gaps{};
    Fixed pushed_by;
  };

  Moment before_;
  Moment now_;
};

}  // namespace mesquite::games::wolf::view
