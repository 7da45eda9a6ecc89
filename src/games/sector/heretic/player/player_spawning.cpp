#include <utility>

#include "games/sector/heretic/player/player_life.hpp"
#include "games/sector/heretic/player/possessions.hpp"
#include "games/sector/heretic/player/weapon_handling.hpp"
#include "games/sector/heretic/things/chickens.hpp"
#include "games/sector/lifecycle.hpp"
#include "games/sector/player_starts.hpp"
#include "games/sector/raven/player_parts.hpp"

namespace mesquite::games::sector::heretic {
namespace {

Player reborn(const Level& level, const Player& dead) {
  // Buttons count as held, so that the press which brought the player back does nothing more.
  Player player{.present = true,
                .attack_held = true,
                .use_held = true,
                .health = full_health,
                .ammo = {{50}},
                .max_ammo = {{100, 50, 200, 200, 20, 150}},
                .ready_weapon = Weapon::Wand,
                .score = dead.score,
                .found_secret_level = dead.found_secret_level || level.place.map == 9};
  player.owns[Weapon::Staff] = player.owns[Weapon::Wand] = true;
  return player;
}

void spawn_at_free_start(Level& level, Player& player) {
  const auto claim = [&](const MapThing& start) { return raven::claim_start(level, level.body_of(player), start); };
  spawn_player(level, player, claim_any_start(level, player, claim));
}

}  // namespace

void spawn_player(Level& level, Player& player, const MapThing& spot) {
  raven::Gear& gear = gear_of(level, player);
  if (player.life != Player::Life::Alive) {
    player = reborn(level, player);
    gear = {.artifacts_used = gear.artifacts_used, .artifacts_passed = gear.artifacts_passed};
  }
  embody(level, player, spot);
  gear.morph_tics = 0;
  wielding_of(level, player) = {};
  take_out_weapon(level, player);
  if (level.mode.is_deathmatch()) player.keys.values.fill(true);
}

// A stand-in tries the spots. Demos depend on the random number that it draws.
void join_deathmatch(Level& level, Player& player) {
  Actor& stand_in = spawn(level, Thing::Player, position_of(own_start(level, player)), {});
  player.body = stand_in.id;
  spawn_at_free_start(level, player);
  remove(level, stand_in);
}

void respawn_player(Level& level, Player& player) {
  level.body_of(player).player = {};
  spawn_at_free_start(level, player);
}

void leave_level(Level& level, Player& player) {
  raven::Gear& gear = gear_of(level, player);
  for (raven::Slot& slot : gear.inventory) slot.count = 1;
  // The original uses the wings up, which one who is already flying cannot do.
  if (!level.mode.is_deathmatch() && player.powers[Power::Flight] <= blinking_tics)
    raven::remove_artifact(gear, static_cast<int>(Artifact::Wings));
  if (std::exchange(gear.morph_tics, 0) != 0) player.ready_weapon = weapon_put_by(level.body_of(player));
  player.powers = {};
  player.keys = {};
  player.pitch = player.extra_light = player.fixed_colour_map = player.damage_flash = player.pickup_flash = 0;
}

}  // namespace mesquite::games::sector::heretic
