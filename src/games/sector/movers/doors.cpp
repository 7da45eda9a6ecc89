#include "games/sector/movers/doors.hpp"

#include "games/sector/movers/planes.hpp"
#include "games/sector/movers/surroundings.hpp"

namespace mesquite::games::sector {
namespace {

using Cycle = DoorStyle::Cycle;
using Phase = Door::Phase;

Door door_in(const Level& level, SectorId sector, const DoorStyle& style) {
  return {.sector = sector, .style = style, .open_height = lowest_ceiling_around(level, sector) - 4_fx};
}

void start_opening(Door& door, Level& level) {
  door.phase = Phase::Opening;
  level.play_from(door.sector, door.style.opening_sound);
}

void start_closing(Door& door, Level& level) {
  door.phase = Phase::Closing;
  level.play_from(door.sector, door.style.closing_sound);
}

void wait(Door& door, Phase phase, int tics) {
  door.phase = phase;
  door.tics_left = tics;
}

// A door that is sent the wrong way by hand has no rule for arriving, and stays busy until it is sent back.
Fate rise(Door& door, Level& level) {
  if (raise_ceiling(level, door.sector, door.open_height, door.style.speed) != Travel::Arrived) return Fate::Continues;
  const Cycle cycle = door.style.cycle;
  if (cycle == Cycle::OpenThenClose) wait(door, Phase::WaitingToClose, door.style.wait_tics);
  return cycle == Cycle::Open || cycle == Cycle::CloseThenOpen ? Fate::Finished : Fate::Continues;
}

Fate descend(Door& door, Level& level) {
  const Travel travel =
      lower_ceiling(level, door.sector, level.sectors[door.sector].floor, door.style.speed, Crush::Yields);
  const Cycle cycle = door.style.cycle;
  if (travel == Travel::Blocked && cycle != Cycle::Close && door.style.yields) start_opening(door, level);
  if (travel != Travel::Arrived) return Fate::Continues;
  if (cycle == Cycle::CloseThenOpen) wait(door, Phase::WaitingToOpen, door.style.wait_tics);
  if (cycle != Cycle::Close && cycle != Cycle::OpenThenClose) return Fate::Continues;
  level.play_from(door.sector, door.style.closed_sound);
  return Fate::Finished;
}

}  // namespace

bool start_doors(Level& level, int tag, const DoorStyle& style) {
  return for_each_idle_sector(level, tag, [&](SectorId sector) { start_door(level, sector, style); });
}

void start_door(Level& level, SectorId sector, const DoorStyle& style) {
  Door door = door_in(level, sector, style);
  const Fixed ceiling = level.sectors[sector].ceiling;
  if (style.cycle == Cycle::CloseThenOpen) door.open_height = ceiling;
  if (style.cycle == Cycle::Close || style.cycle == Cycle::CloseThenOpen) {
    start_closing(door, level);
  } else if (door.open_height != ceiling) {
    start_opening(door, level);
  }
  occupy(level, door);
}

void open_by_hand(Level& level, SectorId sector, const DoorStyle& style) {
  Door door = door_in(level, sector, style);
  start_opening(door, level);
  occupy(level, door);
}

void reverse_by_hand(Level& level, SectorId sector, const Actor& user) {
  Mover& mover = level.movers[level.sectors[sector].mover];
  if (Door* door = std::get_if<Door>(&mover)) {
    if (door->phase == Phase::Closing) {
      door->phase = Phase::Opening;
    } else if (user.player) {
      door->phase = Phase::Closing;
    }
    return;
  }
  // The original takes any mover for a door, and flips the field that lies where a door's direction would. Demos
  // depend on a lift that stops for good this way.
  const auto flip = [&user](int& direction) {
    if (direction == -1) {
      direction = 1;
    } else if (user.player) {
      direction = -1;
    }
  };
  if (Lift* lift = std::get_if<Lift>(&mover)) flip(lift->wait_tics);
  if (MovingCeiling* ceiling = std::get_if<MovingCeiling>(&mover)) flip(ceiling->speed.raw);
}

void close_later(Level& level, SectorId sector, const DoorStyle& style, int tics) {
  Door door{.sector = sector, .style = style, .open_height = level.sectors[sector].ceiling};
  wait(door, Phase::WaitingToClose, tics);
  occupy(level, door);
}

void open_later(Level& level, SectorId sector, const DoorStyle& style, int tics) {
  Door door = door_in(level, sector, style);
  door.style.cycle = Cycle::OpenLater;
  wait(door, Phase::WaitingToOpen, tics);
  occupy(level, door);
}

Fate think(Door& door, Level& level) {
  if (door.phase == Phase::Opening) return rise(door, level);
  if (door.phase == Phase::Closing) return descend(door, level);
  if (!count_down(door.tics_left)) return Fate::Continues;
  if (door.style.cycle == Cycle::OpenLater) door.style.cycle = Cycle::OpenThenClose;
  if (door.phase == Phase::WaitingToOpen) {
    start_opening(door, level);
  } else {
    start_closing(door, level);
  }
  return Fate::Continues;
}

}  // namespace mesquite::games::sector
