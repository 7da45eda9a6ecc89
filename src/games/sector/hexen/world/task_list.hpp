// Starting and ending tasks, and what those that move a sector share.
#pragma once

#include "games/sector/hexen/level.hpp"
#include "games/sector/hexen/world/sequences.hpp"
#include "games/sector/movers/planes.hpp"

namespace mesquite::games::sector::hexen {

// Its first turn comes after those of all that exist now.
TaskId add_task(HexenLevel& level, const Task& task);

// Marks its sector busy too.
TaskId add_mover(HexenLevel& level, const auto& mover) {
  level.world.sectors[mover.sector].is_busy = true;
  return add_task(level, mover);
}

// Frees the sector, and wakes the scripts that await its tag if no other sector of that tag is busy.
Fate finish_moving(HexenLevel& level, SectorId sector);
// From outside its own turn.
void cancel_mover(HexenLevel& level, TaskId id, SectorId sector);

// Oldest first. `visit` gets the id and the task, and must not add any.
void for_each_task(auto& level, auto&& visit) {
  for (const Thinker& thinker : level.thinkers) {
    const auto* own = thinker.mover ? std::get_if<OwnThinker>(&level.movers[thinker.mover]) : nullptr;
    if (own != nullptr) visit(TaskId(own->index), level.world.tasks[TaskId(own->index)]);
  }
}

// What `start` returned for the last of them, or false if there was none.
bool start_in_idle_sectors(HexenLevel& level, int tag, auto&& start) {
  bool started = false;
  for (const SectorId sector : level.layout->tagged(tag)) {
    if (!level.world.sectors[sector].is_busy) started = start(sector);
  }
  return started;
}

// Arguments give speeds in eighths of a unit, and angles in 256ths of a circle.
constexpr Fixed speed_from(std::uint8_t argument) { return Fixed::from_int(argument) / 8; }
constexpr Angle angle_from(std::uint8_t argument) { return {std::uint32_t{argument} << 24}; }

constexpr Way way_between(Fixed from, Fixed to) { return to > from ? Way::Up : to < from ? Way::Down : Way::Nowhere; }

}  // namespace mesquite::games::sector::hexen
