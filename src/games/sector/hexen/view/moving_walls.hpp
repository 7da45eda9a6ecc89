// Where the polyobjects are, for the renderer, at any moment between two tics.
#pragma once

#include <vector>

#include "games/sector/hexen/level.hpp"
#include "games/sector/view/motion.hpp"

namespace mesquite::games::sector::hexen::view {

class MovingWalls {
 public:
  // On entering a level, and after it has jumped.
  void catch_up(const HexenLevel& level);
  // After every tic.
  void observe(const HexenLevel& level);

  // The world then borrows from this.
  void add_to(scene::SectorWorld& world, const HexenLevel& level, const Moment& moment);

 private:
  // Of each polyobject in turn.
  struct Places {
    std::vector<Point> corners;
    std::vector<Angle> angles;
  };

  Places before_;
  Places present_;
  std::vector<Point> vertices_;
  std::vector<formats::doom::Seg> segs_;
  std::vector<scene::PolyobjectLook> looks_;
};

}  // namespace mesquite::games::sector::hexen::view
