// Floors that move once: singly, as stairs, or as a pillar sinking into its pool.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector {

struct FloorStyle {
  enum class Goal : std::uint8_t { DownToLowest, DownToHighest, UpToCeiling, UpToNextFloor, UpBy, UpByShortestTexture };
  enum class Change : std::uint8_t { None, FromTriggerAtOnce, FromNeighbourOnArrival, FromFirstNeighbourOnArrival };

  Goal goal = Goal::DownToLowest;
  Fixed speed = 1_fx;
  Fixed offset;  // Added to the goal.
  Crush crush = Crush::Yields;
  Change change = Change::None;
  bool always_offsets = false;  // Otherwise a floor that is already as low as its highest neighbour stays there.
};

struct StairStyle {
  Fixed step;  // Negative to go down.
  Fixed speed;
  // The original never set this. What it usually held hurts, but does not press on.
  Crush crush = Crush::HurtsAndYields;
};

// Each says whether any started. `trigger_front` is needed only for Change::FromTriggerAtOnce.
bool start_floors(Level& level, int tag, const FloorStyle& style, SectorId trigger_front = {});
bool build_stairs(Level& level, int tag, const StairStyle& style);
bool start_donuts(Level& level, int tag);

Fate think(MovingFloor& floor, Level& level);

}  // namespace mesquite::games::sector
