#include "games/sector/doom/world/sector_specials.hpp"

#include "games/sector/doom/world/mover_styles.hpp"
#include "games/sector/movers/lights.hpp"
#include "games/sector/movers/sector_specials.hpp"

namespace mesquite::games::sector::doom {
namespace {

enum Special : std::uint8_t {
  StrobingLava = strobing_hazard,
  Slime = 5,
  Nukage = 7,
  Lava = 16,
  Firelight = 17,
};

}  // namespace

void start_sector_specials(Level& level) {
  for (Sector& sector : level.sectors) {
    const SectorId id = level.sectors.id_of(sector);
    if (has_timed_door(sector)) {
      start_timed_door(level, id, styles::door_open_and_close);
      sector.special = 0;
    } else if (sector.special == Firelight) {
      start_firelight(level, id);
    } else {
      start_light_or_secret(level, id);
    }
  }
}

void feel_sector(Level& level, Player& player) {
  Actor& body = level.body_of(player);
  Sector& sector = level.sectors[body.sector];
  if (body.z != sector.floor) return;
  const bool suited = player.powers[Power::RadiationSuit] != 0;
  const auto burn = [&](bool exposed, int damage) {
    if (exposed && level.time % 32 == 0) level.rules->damage(level, body, {}, damage);
  };
  switch (sector.special) {
    case Nukage: burn(!suited, 5); break;
    case Slime: burn(!suited, 10); break;
    case Lava:
    case StrobingLava: burn(!suited || level.random.next() < 5, 20); break;
    case secret_sector:
      ++player.score.secrets;
      sector.special = 0;
      break;
    case ending_floor:
      player.god_mode = false;
      burn(true, 20);
      if (player.health <= 10) level.exit = Level::Exit::Normal;
      break;
    default: break;
  }
}

}  // namespace mesquite::games::sector::doom
