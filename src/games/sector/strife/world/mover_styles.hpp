// The kinds of floor, lift, ceiling and staircase that Strife adds to the engine's, or has in their place.
#pragma once

#include "games/sector/movers/mover_styles.hpp"

namespace mesquite::games::sector::strife {

using namespace styles;

inline constexpr FloorStyle floor_level_with_highest{.goal = Goal::DownToHighest, .speed = 4_fx};
inline constexpr FloorStyle floor_up_64{.goal = Goal::UpBy, .offset = 64_fx};
inline constexpr FloorStyle floor_up_512_changing{
    .goal = Goal::UpBy, .offset = 512_fx, .change = FloorStyle::Change::FromTriggerAtOnce};

inline constexpr StairStyle stairs_down{.step = -16_fx, .speed = 1_fx};

inline constexpr LiftStyle lift_slow{.trip = Trip::DownAndBack, .speed = 1_fx, .wait_tics = 30 * tics_per_second};
inline constexpr LiftStyle lift_upwards{.trip = Trip::UpAndBack, .speed = 4_fx};

inline constexpr CeilingStyle ceiling_crushing{
    .cycle = Cycle::Descend, .speed = 1_fx, .slows_when_blocked = true, .crush = Crush::Hurts};
inline constexpr CeilingStyle crusher_faster{.cycle = Cycle::Pound, .speed = 4_fx, .clearance = 8_fx};
// A press is a crusher that does not hurt.
inline constexpr CeilingStyle press{
    .cycle = Cycle::Pound, .speed = 1_fx, .clearance = 8_fx, .slows_when_blocked = true, .crush = Crush::Yields};
inline constexpr CeilingStyle press_silent{.cycle = Cycle::Pound,
                                           .speed = 1_fx,
                                           .clearance = 8_fx,
                                           .slows_when_blocked = true,
                                           .silent = true,
                                           .crush = Crush::Yields};

}  // namespace mesquite::games::sector::strife
