#include "games/wolf/floor/doors.hpp"

namespace mesquite::games::wolf {
namespace {

using enum Door::Phase;

constexpr int widest_gap = 0xffff;
constexpr int gap_per_tick = 1024;
constexpr int ticks_before_closing = 300;

Occupant as_occupant(int number) { return {static_cast<std::uint16_t>(scene::Tile::door_bit | number)}; }

// The tiles that it lies between.
std::array<TileSpot, 2> sides_of(const Door& door) {
  const Direction front = door.faces_east_and_west ? Direction::East : Direction::North;
  return {door.spot + step_of(front), door.spot + step_of(opposite(front))};
}

bool is_doorway_clear(const Level& level, const Door& door) {
  if (level.occupants[door.spot] || level.player.spot == door.spot) return false;
  const auto line_of = [&](TileSpot spot) { return door.faces_east_and_west ? spot.x : spot.y; };
  const auto leans_in = [&](TilePoint point, int towards) {
    return ((door.faces_east_and_west ? point.x : point.y) + player_radius * towards).to_int() == line_of(door.spot);
  };
  for (const TileSpot side : sides_of(door)) {
    const int towards = line_of(door.spot) - line_of(side);
    const ActorId actor = level.occupants[side].actor();
    if (actor && leans_in(level.actors[actor].position, towards)) return false;
    if (level.player.spot == side && leans_in(level.player.position, towards)) return false;
  }
  return true;
}

void try_to_close(Level& level, int number) {
  Door& door = level.doors[number];
  if (!is_doorway_clear(level, door)) return;
  if (level.earshot.reaches(level.areas[door.spot])) level.play(Sound::DoorClose, centre_of(door.spot));
  door.phase = Closing;
  level.occupants[door.spot] = as_occupant(number);
}

void count_as_link(Level& level, const Door& door, int change) {
  const auto [front, back] = sides_of(door);
  level.earshot.count_door(level.areas[front], level.areas[back], change);
  level.earshot.spread_from(level.player.area);
}

void slide_open(Level& level, Door& door, std::uint16_t& gap) {
  if (gap == 0) {
    count_as_link(level, door, 1);
    if (level.earshot.reaches(level.areas[sides_of(door)[0]])) level.play(Sound::DoorOpen, centre_of(door.spot));
  }
  gap = std::min(gap + gap_per_tick * level.ticks_per_frame(), widest_gap);
  if (gap < widest_gap) return;
  door.phase = Open;
  door.ticks_open = 0;
  level.occupants[door.spot] = {};
}

void slide_shut(Level& level, Door& door, std::uint16_t& gap) {
  gap = std::max(gap - gap_per_tick * level.ticks_per_frame(), 0);
  if (gap > 0) return;
  door.phase = Closed;
  count_as_link(level, door, -1);
}

bool is_locked(const Door& door, Flags<Key> keys) {
  switch (door.lock) {
    case Door::Lock::Gold: return !keys.has(Key::Gold);
    case Door::Lock::Silver: return !keys.has(Key::Silver);
    case Door::Lock::Third:
    case Door::Lock::Fourth: return true;
    default: return false;
  }
}

}  // namespace

void open_door(Door& door) {
  if (door.phase == Open) {
    door.ticks_open = 0;
  } else {
    door.phase = Opening;
  }
}

void work_door(Level& level, int number) {
  Door& door = level.doors[number];
  if (is_locked(door, level.player.kit.keys)) return level.play(Sound::NoWay);
  if (door.phase == Closed || door.phase == Closing) return open_door(door);
  try_to_close(level, number);
}

void move_doors(Level& level) {
  if (level.ending != Ending::None) return;
  for (int number = 0; number < level.door_count; ++number) {
    Door& door = level.doors[number];
    if (door.phase == Open) {
      door.ticks_open += level.ticks_per_frame();
      if (door.ticks_open >= ticks_before_closing) try_to_close(level, number);
    } else if (door.phase == Opening) {
      slide_open(level, door, level.grid.door_gaps[number]);
    } else if (door.phase == Closing) {
      if (level.occupants[door.spot] == as_occupant(number) && level.player.spot != door.spot) {
        slide_shut(level, door, level.grid.door_gaps[number]);
      } else {
        open_door(door);
      }
    }
  }
}

}  // namespace mesquite::games::wolf
