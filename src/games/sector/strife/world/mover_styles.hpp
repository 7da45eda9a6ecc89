// The kinds of floor, lift, ceiling and staircase that Strife's lines and plot start.
#pragma once

#include "games/sector/movers/floors.hpp"
#include "games/sector/movers/lifts.hpp"

namespace mesquite::games::sector::strife {

using Goal = FloorStyle::Goal;
using Change = FloorStyle::Change;
inline constexpr FloorStyle floor_to_lowest{.goal = Goal::DownToLowest};
inline constexpr FloorStyle floor_to_lowest_changing{.goal = Goal::DownToLowest,
                                                     .change = Change::FromNeighbourOnArrival};
inline constexpr FloorStyle floor_to_highest{.goal = Goal::DownToHighest};
inline constexpr FloorStyle floor_to_highest_fast{.goal = Goal::DownToHighest, .speed = 4_fx};
inline constexpr FloorStyle floor_to_ceiling{.goal = Goal::UpToCeiling};
inline constexpr FloorStyle floor_crushing{.goal = Goal::UpToCeiling, .offset = -8_fx, .crush = Crush::Hurts};
inline constexpr FloorStyle floor_to_next{.goal = Goal::UpToNextFloor};
inline constexpr FloorStyle floor_to_next_fast{.goal = Goal::UpToNextFloor, .speed = 4_fx};
inline constexpr FloorStyle floor_up_24_changing{
    .goal = Goal::UpBy, .offset = 24_fx, .change = Change::FromTriggerAtOnce};
inline constexpr FloorStyle floor_up_64{.goal = Goal::UpBy, .offset = 64_fx};
inline constexpr FloorStyle floor_up_512{.goal = Goal::UpBy, .offset = 512_fx};
inline constexpr FloorStyle floor_up_512_changing{
    .goal = Goal::UpBy, .offset = 512_fx, .change = Change::FromTriggerAtOnce};
inline constexpr FloorStyle floor_up_by_texture{.goal = Goal::UpByShortestTexture};

inline constexpr StairStyle stairs{.step = 8_fx, .speed = 1_fx / 4};
inline constexpr StairStyle stairs_fast{.step = 16_fx, .speed = 4_fx};
inline constexpr StairStyle stairs_down{.step = -16_fx, .speed = 1_fx};

using Trip = LiftStyle::Trip;
inline constexpr LiftStyle lift{.trip = Trip::DownAndBack, .speed = 4_fx};
inline constexpr LiftStyle lift_fast{.trip = Trip::DownAndBack, .speed = 8_fx};
inline constexpr LiftStyle lift_slow{.trip = Trip::DownAndBack, .speed = 1_fx, .wait_tics = 30 * tics_per_second};
inline constexpr LiftStyle lift_upwards{.trip = Trip::UpAndBack, .speed = 4_fx};
inline constexpr LiftStyle lift_perpetual{.trip = Trip::Perpetual, .speed = 1_fx};
inline constexpr LiftStyle platform_to_next{.trip = Trip::UpToNextFloor, .speed = 1_fx / 2};
inline constexpr LiftStyle platform_up_24{.trip = Trip::UpBy, .speed = 1_fx / 2, .rise = 24_fx};
inline constexpr LiftStyle platform_up_32{.trip = Trip::UpBy, .speed = 1_fx / 2, .rise = 32_fx};

using Cycle = CeilingStyle::Cycle;
inline constexpr CeilingStyle ceiling_to_floor{.cycle = Cycle::Descend, .speed = 1_fx};
inline constexpr CeilingStyle ceiling_crushing{
    .cycle = Cycle::Descend, .speed = 1_fx, .slows_when_blocked = true, .crush = Crush::Hurts};
// Only the fast one hurts.
inline constexpr CeilingStyle crusher{
    .cycle = Cycle::Pound, .speed = 1_fx, .clearance = 8_fx, .slows_when_blocked = true, .crush = Crush::Yields};
inline constexpr CeilingStyle crusher_fast{.cycle = Cycle::Pound, .speed = 4_fx, .clearance = 8_fx};
inline constexpr CeilingStyle crusher_silent{.cycle = Cycle::Pound,
                                             .speed = 1_fx,
                                             .clearance = 8_fx,
                                             .slows_when_blocked = true,
                                             .silent = true,
                                             .crush = Crush::Yields};

}  // namespace mesquite::games::sector::strife
