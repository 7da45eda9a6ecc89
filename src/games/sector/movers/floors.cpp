#include "games/sector/movers/floors.hpp"

#include "games/sector/movers/planes.hpp"
#include "games/sector/movers/surroundings.hpp"

namespace mesquite::games::sector {
namespace {

using Goal = FloorStyle::Goal;

Ground ground_of(const Sector& sector) { return {.flat = sector.floor_flat, .special = sector.special}; }

void lay(Sector& sector, Ground ground) {
  sector.floor_flat = ground.flat;
  sector.special = ground.special;
}

// A missing lower texture counts, with the height of the first texture.
Fixed shortest_lower_texture(const Level& level, SectorId sector) {
  Fixed shortest = Fixed::highest();
  for (const LineId id : level.layout->lines_of(sector)) {
    if (!level.wall(id).is_portal()) continue;
    const auto& line = level.layout->map.lines[id];
    for (const SideId side : {line.front, line.back}) {
      shortest = std::min(shortest, Fixed::from_int(level.scenery->art->texture_height(level.sides[side].lower)));
    }
  }
  return shortest;
}

Fixed goal_for(const Level& level, SectorId id, const FloorStyle& style) {
  const Sector& sector = level.sectors[id];
  switch (style.goal) {
    case Goal::DownToLowest: return lowest_floor_around(level, id);
    case Goal::DownToHighest: {
      const Fixed highest = highest_floor_around(level, id);
      return highest == sector.floor && !style.always_offsets ? highest : highest + style.offset;
    }
    case Goal::UpToCeiling: return std::min(lowest_ceiling_around(level, id), sector.ceiling) + style.offset;
    case Goal::UpToNextFloor: return next_floor_above(level, id);
    case Goal::UpByShortestTexture: return sector.floor + shortest_lower_texture(level, id);
    case Goal::UpBy: break;
  }
  return sector.floor + style.offset;
}

// The search stops at the line count of the neighbour last seen, rather than its own sector's. So it may give up early,
// or run on into the next sector's lines.
Ground ground_of_neighbour_at(const Level& level, SectorId sector, Fixed height) {
  const Layout& layout = *level.layout;
  const auto lines = std::span(layout.room_lines).subspan(layout.rooms[sector].first_line);
  SectorId seen = sector;
  for (std::size_t i = 0; i < layout.rooms[seen].line_count && i < lines.size(); ++i) {
    if (!layout.walls[lines[i]].is_portal()) continue;
    seen = layout.walls[lines[i]].beyond(sector);
    if (level.sectors[seen].floor == height) return ground_of(level.sectors[seen]);
  }
  return {.flat = level.sectors[sector].floor_flat};
}

Ground ground_of_first_neighbour(const Level& level, SectorId sector) {
  const auto neighbours = level.layout->neighbours_of(sector);
  return ground_of(level.sectors[neighbours.empty() ? sector : neighbours.front().sector]);
}

// The stairs lead on through lines that face the last step, to sectors with the same flat. A busy one is passed over,
// but still adds a step's height.
SectorId next_stair(const Level& level, SectorId stair, Fixed step, Fixed& height) {
  for (const LineId line : level.layout->lines_of(stair)) {
    const Wall& wall = level.wall(line);
    if (!wall.is_portal() || wall.front != stair) continue;
    const Sector& next = level.sectors[wall.back];
    if (next.floor_flat != level.sectors[stair].floor_flat) continue;
    height += step;
    if (!next.mover) return wall.back;
  }
  return {};
}

void start_donut(Level& level, SectorId pillar, SectorId pool) {
  const auto lines = level.layout->lines_of(pool);
  const auto rim = std::ranges::find_if(lines, [&](LineId line) { return level.wall(line).back != pillar; });
  if (rim == lines.end()) return;

  // With no sector behind the rim, the original read these from address zero, under Windows 98.
  Fixed height;
  scene::FlatId flat(std::min<std::size_t>(0x16, level.scenery->art->flat_count() - 1));
  if (const SectorId outside = level.wall(*rim).back) {
    height = level.sectors[outside].floor;
    flat = level.sectors[outside].floor_flat;
  }
  constexpr Fixed speed = 1_fx / 2;
  occupy(level, MovingFloor{.sector = pool, .speed = speed, .goal = height, .on_arrival = Ground{.flat = flat}});
  occupy(level, MovingFloor{.sector = pillar, .rises = false, .speed = speed, .goal = height});
}

}  // namespace

bool start_floors(Level& level, int tag, const FloorStyle& style, SectorId trigger_front) {
  return for_each_idle_sector(level, tag, [&](SectorId sector) {
    MovingFloor floor{.sector = sector,
                      .rises = style.goal != Goal::DownToLowest && style.goal != Goal::DownToHighest,
                      .speed = style.speed,
                      .goal = goal_for(level, sector, style),
                      .crush = style.crush};
    if (style.change == FloorStyle::Change::FromTriggerAtOnce)
      lay(level.sectors[sector], ground_of(level.sectors[trigger_front]));
    if (style.change == FloorStyle::Change::FromNeighbourOnArrival)
      floor.on_arrival = ground_of_neighbour_at(level, sector, floor.goal);
    if (style.change == FloorStyle::Change::FromFirstNeighbourOnArrival)
      floor.on_arrival = ground_of_first_neighbour(level, sector);
    occupy(level, floor);
  });
}

bool build_stairs(Level& level, int tag, const StairStyle& style) {
  const auto tagged = level.layout->tagged(tag);
  bool any = false;
  for (auto first = tagged.begin(); first != tagged.end();) {
    SectorId last = *first;
    Fixed height = level.sectors[last].floor + style.step;
    for (SectorId stair = last; stair && !level.sectors[stair].mover;
         stair = next_stair(level, stair, style.step, height)) {
      occupy(level, MovingFloor{.sector = stair,
                                .rises = style.step > Fixed{},
                                .speed = style.speed,
                                .goal = height,
                                .crush = style.crush,
                                .is_stair = true});
      last = stair;
      any = true;
    }
    // The search for the next flight goes on from the top step's number, and so may skip one.
    first = std::ranges::upper_bound(tagged, last);
  }
  return any;
}

bool start_donuts(Level& level, int tag) {
  bool any = false;
  for (const SectorId pillar : level.layout->tagged(tag)) {
    if (level.sectors[pillar].mover) continue;
    any = true;
    const auto lines = level.layout->lines_of(pillar);
    if (lines.empty() || !level.wall(lines.front()).is_portal()) break;
    start_donut(level, pillar, level.wall(lines.front()).beyond(pillar));
  }
  return any;
}

Fate think(MovingFloor& floor, Level& level) {
  const Travel travel = floor.rises ? raise_floor(level, floor.sector, floor.goal, floor.speed, floor.crush)
                                    : lower_floor(level, floor.sector, floor.goal, floor.speed);
  grind(level, floor.sector);
  if (travel != Travel::Arrived) return Fate::Continues;
  if (floor.on_arrival) lay(level.sectors[floor.sector], *floor.on_arrival);
  level.play_from(floor.sector, floor.is_stair ? level.roles().stair_stop : level.roles().floor_stop);
  return Fate::Finished;
}

}  // namespace mesquite::games::sector
