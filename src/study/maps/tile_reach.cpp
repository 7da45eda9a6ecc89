#include "study/maps/tile_reach.hpp"

#include "games/wolf/floor/map_codes.hpp"

namespace mesquite::study {

std::vector<TileSpot> Tiles::all() {
  std::vector<TileSpot> spots;
  spots.reserve(count);
  for (int index = 0; index < count; ++index) spots.push_back({index % side, index / side});
  return spots;
}

bool Tiles::is_solid(TileSpot spot) const {
  const int code = wall(spot);
  return code != 0 && code < games::wolf::codes::ambush && !games::wolf::codes::is_door(code);
}

std::vector<TileSpot> Tiles::reachable() const {
  std::vector<TileSpot> reached = all();
  std::erase_if(reached, [&](TileSpot spot) { return !games::wolf::codes::is_start(object(spot)); });
  if (reached.empty()) {
    reached = all();
    std::erase_if(reached, [&](TileSpot spot) { return is_solid(spot); });
    return reached;
  }
  std::array<bool, count> is_reached{};
  for (const TileSpot start : reached) is_reached[index_of(start)] = true;
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (const TileSpot step : steps) {
      const TileSpot spot = reached[next] + step;
      if (!holds(spot) || is_reached[index_of(spot)]) continue;
      if (is_solid(spot) && object(spot) != games::wolf::codes::pushable) continue;
      is_reached[index_of(spot)] = true;
      reached.push_back(spot);
    }
  }
  return reached;
}

}  // namespace mesquite::study
