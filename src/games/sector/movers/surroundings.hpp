// The heights and light around a sector, which movers take as their goals.
#pragma once

#include <algorithm>

#include "games/sector/level.hpp"

namespace mesquite::games::sector {

// The least of `limit` and that field of each neighbour.
template <class Value>
Value lowest_around(const Level& level, SectorId sector, Value scene::SectorLook::* field, Value limit) {
  for (const Neighbour& other : level.layout->neighbours_of(sector))
    limit = std::min(limit, level.sectors[other.sector].*field);
  return limit;
}

template <class Value>
Value highest_around(const Level& level, SectorId sector, Value scene::SectorLook::* field, Value limit) {
  for (const Neighbour& other : level.layout->neighbours_of(sector))
    limit = std::max(limit, level.sectors[other.sector].*field);
  return limit;
}

// Its own counts too.
inline Fixed lowest_floor_around(const Level& level, SectorId sector) {
  return lowest_around(level, sector, &Sector::floor, level.sectors[sector].floor);
}

// Never below -500, which breaks this in deep maps.
inline Fixed highest_floor_around(const Level& level, SectorId sector) {
  return highest_around(level, sector, &Sector::floor, -500_fx);
}

inline Fixed lowest_ceiling_around(const Level& level, SectorId sector) {
  return lowest_around(level, sector, &Sector::ceiling, Fixed::highest());
}

// Its own floor, if no neighbour's is higher.
inline Fixed next_floor_above(const Level& level, SectorId sector) {
  const Fixed own = level.sectors[sector].floor;
  Fixed next = own;
  for (const Neighbour& other : level.layout->neighbours_of(sector)) {
    const Fixed floor = level.sectors[other.sector].floor;
    if (floor > own && (next == own || floor < next)) next = floor;
  }
  return next;
}

}  // namespace mesquite::games::sector
