#include "games/sector/heretic/world/sector_specials.hpp"

#include "games/sector/heretic/heretic_rules.hpp"
#include "games/sector/heretic/player/player_life.hpp"
#include "games/sector/heretic/world/mover_styles.hpp"
#include "games/sector/movers/sector_specials.hpp"

namespace mesquite::games::sector::heretic {
namespace {

// Ice is 15, and the winds are from 40.
enum Special : std::uint8_t {
  FlowingLava = strobing_hazard,
  Lava = 5,
  Sludge = 7,
  HotLava = 16,
  FirstCurrent = 20,
};

// As the flamethrower does, but with no push.
void burn(Level& level, Actor& body, int damage) {
  if (level.time % 16 != 0) return;
  Actor lava{.type = Thing::PhoenixFlame, .game_flags = {Trait::Burns, Trait::NoThrust}};
  level.rules->damage(level, body, {.inflictor = &lava}, damage);
  raven::splash(level, body);
}

// Twenty specials: five strengths for each direction.
void feel_current(Level& level, const Player& player, int current) {
  constexpr std::array directions{0_deg, 90_deg, 270_deg, 180_deg};
  constexpr std::array strengths{5, 10, 25, 30, 35};
  if (current >= 0 && current < 20) push(level, player, directions[current / 5], 1_fx / 32 * strengths[current % 5]);
}

}  // namespace

void start_sector_specials(Level& level) {
  for (Sector& sector : level.sectors) {
    const SectorId id = level.sectors.id_of(sector);
    if (has_timed_door(sector)) {
      start_timed_door(level, id, styles::door_open_and_close);
      sector.special = 0;
    } else {
      start_light_or_secret(level, id);
    }
  }
}

void feel_sector(Level& level, Player& player) {
  Actor& body = level.body_of(player);
  Sector& sector = level.sectors[body.sector];
  if (body.z != sector.floor) return;
  switch (sector.special) {
    case Sludge:
      if (level.time % 32 == 0) level.rules->damage(level, body, {}, 4);
      break;
    case FlowingLava: push(level, player, 0_deg, 28_fx / 32); [[fallthrough]];
    case Lava: burn(level, body, 5); break;
    case HotLava: burn(level, body, 8); break;
    case secret_sector:
      ++player.score.secrets;
      sector.special = 0;
      break;
    default: feel_current(level, player, sector.special - FirstCurrent); break;
  }
}

}  // namespace mesquite::games::sector::heretic
