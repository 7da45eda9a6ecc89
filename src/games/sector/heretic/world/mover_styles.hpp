// Heretic's kinds of door, and the movers that differ from Doom's.
#pragma once

#include "games/sector/heretic/tables/names.hpp"
#include "games/sector/movers/mover_styles.hpp"

namespace mesquite::games::sector::heretic::styles {

using namespace sector::styles;

constexpr DoorStyle door(DoorStyle::Cycle cycle, Fixed speed = 2_fx) {
  return {.cycle = cycle,
          .speed = speed,
          .wait_tics = cycle == DoorStyle::Cycle::CloseThenOpen ? 30 * tics_per_second : 150,
          .opening_sound = Sound::Doropn,
          .closing_sound = Sound::Doropn,
          .closed_sound = Sound::Dorcls};
}

inline constexpr DoorStyle door_open = door(DoorStyle::Cycle::Open);
inline constexpr DoorStyle door_close = door(DoorStyle::Cycle::Close);
inline constexpr DoorStyle door_open_and_close = door(DoorStyle::Cycle::OpenThenClose);
inline constexpr DoorStyle door_close_and_open = door(DoorStyle::Cycle::CloseThenOpen);
inline constexpr DoorStyle quick_door = door(DoorStyle::Cycle::OpenThenClose, 6_fx);

// These are as Doom 1.2 had them, or as Raven changed them.
inline constexpr FloorStyle floor_near_highest{
    .goal = Goal::DownToHighest, .speed = 4_fx, .offset = 8_fx, .always_offsets = true};
inline constexpr FloorStyle floor_down_changing{.goal = Goal::DownToLowest,
                                                .change = FloorStyle::Change::FromFirstNeighbourOnArrival};
inline constexpr LiftStyle last_platform{.trip = Trip::UpToNextFloor, .speed = 1_fx / 2, .stays_busy = true};
inline constexpr StairStyle gentle_stairs{.step = 8_fx, .speed = 1_fx};
inline constexpr StairStyle steep_stairs{.step = 16_fx, .speed = 1_fx};

}  // namespace mesquite::games::sector::heretic::styles
