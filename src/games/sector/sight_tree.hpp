// The map's tree, packed for lines of sight: each leaf lists only the lines that could ever block one.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "games/sector/actor.hpp"

namespace mesquite::games::sector {

struct SightTree {
  using Branch = formats::doom::NodeChild;

  struct Fork {
    Segment line;
    std::array<Branch, 2> branches;
  };

  struct Obstacle {
    Segment line;
    SectorId front;
    SectorId back;  // None for a solid wall.
  };

  explicit SightTree(const formats::doom::Map& map);

  Branch root;
  std::vector<Fork> forks;
  std::vector<std::uint32_t> leaf_starts;  // Into `obstacles`; one more than there are leaves.
  std::vector<Obstacle> obstacles;
};

}  // namespace mesquite::games::sector
