// Strife's ways through walls: doors that sound as they look, doors that split or slide, and force fields.
#pragma once

#include "games/sector/strife/strife_world.hpp"

namespace mesquite::games::sector::strife {

// The tags of the doors that conversations and deaths work.
inline constexpr int first_plot_door = 222;
inline constexpr int second_plot_door = 223;
inline constexpr int third_plot_door = 224;

// A line's special.
inline constexpr int force_field = 148;

// Sounds that a style leaves out come from the door's texture.
inline constexpr DoorStyle door_open{.cycle = DoorStyle::Cycle::Open, .speed = 2_fx};
inline constexpr DoorStyle door_close{.cycle = DoorStyle::Cycle::Close, .speed = 2_fx};
inline constexpr DoorStyle door_open_and_close{.speed = 2_fx, .wait_tics = 150};
inline constexpr DoorStyle door_close_and_open{
    .cycle = DoorStyle::Cycle::CloseThenOpen, .speed = 2_fx, .wait_tics = 30 * tics_per_second};

constexpr DoorStyle fast(DoorStyle style) {
  style.speed = 8_fx;
  style.opening_sound = Sound::Bdopn;
  style.closing_sound = Sound::Bdcls;
  return style;
}

DoorStyle with_sounds(const Level& level, SectorId door, DoorStyle style);

// Each says whether any started.
bool work_doors(Level& level, int tag, const DoorStyle& style);
enum class Sill : std::uint8_t { Lowest, Highest };
bool split_doors(World& world, int tag, Sill sill);
bool slide_doors(World& world, int tag);
// The one behind this face. One that stands open shuts, unless a monster asks.
bool slide_door(World& world, LineId face, const Actor& user);
bool drop_shutters(World& world, int tag);
bool drop_force_fields(Level& level, int tag);

// For a loaded game.
bool is_sound(const SlidingDoor& door);

}  // namespace mesquite::games::sector::strife
