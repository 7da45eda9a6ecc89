// Floors that move once: singly, as stairs, or as a pillar sinking into its pool.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector {

struct FloorStyle {
  enum class Goal : std::uint8_t { DownToLowest, DownToHighest, UpToCeiling, UpToNextFloor, UpBy, UpByShortestTexture };
  enum class Change : std::uint8_t { None, FromTriggerAtOnce, FromNeighbourOnArrival };

  Goal goal = Goal::DownToLowest;
  Fixed speed = 1_fx;
  Fixed offset;  // Added to the goal.
  Crush crush = Crush::Yields;
  Change change = Change::None;
};

struct StairStyle {
  Fixed step;
  Fixed speed;
};

// Each says whether any started. `trigger_front` is needed only for Change::FromTriggerAtOnce.
bool start_floors(Level& level, int tag, const FloorStyle& style, SectorId trigger_front = {});
bool build_stairs(Level& level, int tag, const StairStyle& style);
bool start_donuts(Level& level, int tag);

Fate think(MovingFloor& floor, Level& level);

}  // namespace mesquite::games::sector
