// A level of Heretic through a player's eyes, for the renderer.
#pragma once

#include <vector>

#include "games/sector/heretic/heretic_level.hpp"
#include "games/sector/view/world_pass.hpp"

namespace mesquite::games::sector::heretic::view {

class HereticWorld {
 public:
  explicit HereticWorld(const scene::SectorArt& art);

  // The pass borrows from this and from the level.
  scene::SectorWorld describe(const HereticLevel& level, const Player& viewer, const Moment& moment, Angle facing,
                              bool fills_screen);

 private:
  const scene::SectorArt& art_;
  WorldPass pass_;
  std::vector<scene::FloorLook> floors_;
};

}  // namespace mesquite::games::sector::heretic::view
