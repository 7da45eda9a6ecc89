// Doom's kinds of door, which have its sounds.
#pragma once

#include "games/sector/doom/tables/names.hpp"
#include "games/sector/movers/mover_styles.hpp"

namespace mesquite::games::sector::doom {

namespace styles {

using namespace sector::styles;

constexpr DoorStyle door(DoorStyle::Cycle cycle) {
  return {.cycle = cycle,
          .speed = 2_fx,
          .wait_tics = cycle == DoorStyle::Cycle::CloseThenOpen ? 30 * tics_per_second : 150,
          .opening_sound = Sound::Doropn,
          .closing_sound = Sound::Dorcls};
}

constexpr DoorStyle fast(DoorStyle style) {
  style.speed = 8_fx;
  style.opening_sound = Sound::Bdopn;
  style.closing_sound = style.closed_sound = Sound::Bdcls;
  return style;
}

inline constexpr DoorStyle door_open = door(DoorStyle::Cycle::Open);
inline constexpr DoorStyle door_close = door(DoorStyle::Cycle::Close);
inline constexpr DoorStyle door_open_and_close = door(DoorStyle::Cycle::OpenThenClose);
inline constexpr DoorStyle door_close_and_open = door(DoorStyle::Cycle::CloseThenOpen);

}  // namespace styles

}  // namespace mesquite::games::sector::doom
