#include "games/sector/doom/world/sector_specials.hpp"

#include "games/sector/doom/world/mover_styles.hpp"
#include "games/sector/movers/doors.hpp"
#include "games/sector/movers/lights.hpp"

namespace mesquite::games::sector::doom {
namespace {

enum Special : std::uint8_t {
  FaultyLight = 1,
  FastStrobe = 2,
  SlowStrobe = 3,
  StrobingLava = 4,
  Slime = 5,
  Nukage = 7,
  Glow = 8,
  Secret = 9,
  DoorClosesLater = 10,
  SlowStrobeInStep = 12,
  FastStrobeInStep = 13,
  DoorOpensLater = 14,
  Lava = 16,
  Firelight = 17,
};

void start_special(Level& level, SectorId id) {
  std::int16_t& special = level.sectors[id].special;
  switch (special) {
    case FaultyLight: start_faulty_light(level, id); break;
    case FastStrobe: start_strobe(level, id, fast_strobe_tics, Timing::Random); break;
    case SlowStrobe: start_strobe(level, id, slow_strobe_tics, Timing::Random); break;
    case FastStrobeInStep: start_strobe(level, id, fast_strobe_tics, Timing::InStep); break;
    case SlowStrobeInStep: start_strobe(level, id, slow_strobe_tics, Timing::InStep); break;
    case Glow: start_glow(level, id); break;
    case Firelight: start_firelight(level, id); break;
    case Secret: ++level.totals.secrets; break;
    case StrobingLava:
      start_strobe(level, id, fast_strobe_tics, Timing::Random);
      special = StrobingLava;
      break;
    case DoorClosesLater:
      close_later(level, id, styles::door_open_and_close, 30 * tics_per_second);
      special = 0;
      break;
    case DoorOpensLater:
      open_later(level, id, styles::door_open_and_close, 5 * 60 * tics_per_second);
      special = 0;
      break;
    default: break;
  }
}

}  // namespace

void start_sector_specials(Level& level) {
  for (const Sector& sector : level.sectors) start_special(level, level.sectors.id_of(sector));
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
    case Secret:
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
