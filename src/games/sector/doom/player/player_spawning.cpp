#include "games/sector/doom/player/player_spawning.hpp"

#include "games/sector/doom/doom_rules.hpp"
#include "games/sector/doom/player/weapon_handling.hpp"
#include "games/sector/doom/tables/names.hpp"
#include "games/sector/lifecycle.hpp"
#include "games/sector/motion/collision.hpp"
#include "games/sector/player_starts.hpp"

namespace mesquite::games::sector::doom {
namespace {

Player reborn(const Player& dead, const Tuning& tuning) {
  // Buttons count as held, so that the press which brought the player back does nothing more.
  Player player{.present = true,
                .attack_held = true,
                .use_held = true,
                .health = tuning.initial_health,
                .max_ammo = tuning.max_ammo,
                .ready_weapon = Weapon::Pistol,
                .score = dead.score};
  player.owns[Weapon::Fist] = player.owns[Weapon::Pistol] = true;
  player.ammo[Ammo::Bullets] = tuning.initial_bullets;
  return player;
}

// The original took the angle as signed, and so for half the circle read the tangents that lay before its sines.
Point fog_offset(Angle facing) {
  const auto entry = [](int step) {
    return step < 0 ? tangent_table[step + std::ssize(tangent_table)] : sine_table[step];
  };
  const int step = facing.to_signed() >> 19;
  return {20 * entry(step + static_cast<int>(fine_steps / 4)), 20 * entry(step)};
}

bool claim_start(Level& level, const Player& player, const MapThing& spot) {
  const Point position = position_of(spot);
  if (Actor* corpse = level.find(player.body)) {
    if (!check_position(level, *corpse, position)) return false;
    leave_corpse(level, *corpse);
    spawn_fog(level, position + fog_offset(angle_of(spot)),
              level.sectors[level.layout->locator.sector_at(position)].floor);
    return true;
  }
  return std::ranges::none_of(level.players.values, [&](const Player& other) {
    return other.body && level.body_of(other).position == position;
  });
}

}  // namespace

void spawn_player(Level& level, Player& player, const MapThing& spot) {
  if (player.life != Player::Life::Alive) player = reborn(player, doom_rules(level).tuning);
  embody(level, player, spot);
  take_out_weapon(level, player);
  if (level.mode.is_deathmatch()) player.keys.values.fill(true);
}

void spawn_at_free_start(Level& level, Player& player) {
  const auto claim = [&](const MapThing& start) { return claim_start(level, player, start); };
  spawn_player(level, player, claim_any_start(level, player, claim));
}

void respawn_player(Level& level, Player& player) {
  level.body_of(player).player = {};
  spawn_at_free_start(level, player);
}

}  // namespace mesquite::games::sector::doom
