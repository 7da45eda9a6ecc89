#include "games/sector/strife/world/firelight.hpp"

#include "games/sector/movers/planes.hpp"

namespace mesquite::games::sector::strife {

void light_fire(World& world, SectorId sector) {
  world.sectors[sector].special = 0;
  add_thinker(world, OwnThinker{.index = static_cast<std::uint32_t>(FirstFire + world.fires.size())});
  world.fires.push_back({.sector = sector, .bright = world.sectors[sector].light, .tics_left = 2});
}

Fate flicker(World& world, std::size_t number) {
  if (number >= world.fires.size()) return Fate::Finished;
  Firelight& fire = world.fires[number];
  if (!count_down(fire.tics_left)) return Fate::Continues;
  std::int16_t& light = world.sectors[fire.sector].light;
  const int dimmest = fire.bright - 32;
  const int dip = 8 * (world.random.next() & 3);
  light = static_cast<std::int16_t>(light - dip < dimmest ? dimmest : fire.bright - dip);
  fire.tics_left = world.random.roll(4);
  return Fate::Continues;
}

}  // namespace mesquite::games::sector::strife
