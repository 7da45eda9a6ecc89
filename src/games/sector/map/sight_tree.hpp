// The map's tree, packed for lines of sight: each leaf lists only the lines that could ever block one.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "games/sector/actor.hpp"

namespace mesquite::games::sector {

struct SightTree {
  using Branch = formats::doom::NodeChild;

  // One side of a fork.
  struct Turn {
    static constexpr std::uint32_t none = ~std::uint32_t{};

    std::uint32_t bits = none;

    std::uint32_t fork() const { return bits >> 1; }
    int side() const { return static_cast<int>(bits & 1); }
  };

  struct alignas(32) Fork {
    Segment line;
    std::array<Branch, 2> branches;
    Turn reached_by;
  };

  struct Obstacle {
    Segment line;
    SectorId front;
    SectorId back;  // None for a solid wall.
    Turn reached_by;
    bool is_reached = false;  // A damaged tree may leave a leaf out.
  };

  explicit SightTree(const formats::doom::Map& map);

  Branch root;
  std::vector<Fork> forks;
  std::vector<std::uint32_t> leaf_starts;  // Into `obstacles`; one more than there are leaves.
  std::vector<Obstacle> obstacles;

 private:
  void note_turns();
};

}  // namespace mesquite::games::sector
