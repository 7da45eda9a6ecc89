#include <utility>

#include "games/sector/heretic/player/player_life.hpp"
#include "games/sector/heretic/player/possessions.hpp"
#include "games/sector/heretic/player/weapon_handling.hpp"
#include "games/sector/heretic/things/chickens.hpp"
#include "games/sector/lifecycle.hpp"
#include "games/sector/motion/collision.hpp"
#include "games/sector/raven/player_parts.hpp"
#include "games/sector/senses/path.hpp"

namespace mesquite::games::sector::heretic {
namespace {

constexpr int deathmatch_tries = 20;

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

// The old body tries the spot, as if it were infinitely tall.
bool spawn_if_free(Level& level, Player& player, const MapThing& spot) {
  const Point position = position_of(spot);
  Actor& body = level.body_of(player);
  body.game_flags.clear(Trait::PassesOverActors);
  const bool is_free = check_position(level, body, position);
  body.game_flags.set(Trait::PassesOverActors);
  if (!is_free) return false;
  spawn_fog(level, end_of_ray(position, angle_of(spot), 20_fx),
            level.sectors[level.layout->locator.sector_at(position)].floor);
  spawn_player(level, player, spot);
  return true;
}

MapThing own_start(const Level& level, const Player& player) {
  return level.player_starts[level.id_of(player)].value_or(MapThing{});
}

void spawn_for_deathmatch(Level& level, Player& player) {
  const std::vector<MapThing>& spots = level.deathmatch_starts;
  for (int tries = 0; tries < deathmatch_tries; ++tries) {
    if (spawn_if_free(level, player, spots[level.random.next() % spots.size()])) return;
  }
  spawn_player(level, player, level.player_starts[level.id_of(player)].value_or(spots.front()));
}

}  // namespace

void spawn_player(Level& level, Player& player, const MapThing& spot) {
  raven::Gear& gear = gear_of(level, player);
  if (player.life != Player::Life::Alive) {
    player = reborn(level, player);
    gear = {.artifacts_used = gear.artifacts_used, .artifacts_passed = gear.artifacts_passed};
  }
  Actor& body = spawn_on_floor(level, Thing::Player, position_of(spot));
  body.player = level.id_of(player);
  body.flags.bits |= std::uint32_t{body.player.index} << colour_shift;
  body.angle = angle_of(spot);
  body.health = player.health;

  player.body = body.id;
  player.life = Player::Life::Alive;
  player.refires = player.damage_flash = player.pickup_flash = player.extra_light = player.fixed_colour_map =
      gear.morph_tics = 0;
  player.eye_height = standing_eye_height;
  player.eye_z = body.z + player.eye_height;
  player.flash.state = null_state;
  player.pending_weapon = {};
  wielding_of(level, player) = {};
  take_out_weapon(level, player);
  if (level.mode.is_deathmatch()) player.keys.values.fill(true);
}

// A stand-in tries the spots. Demos depend on the random number that it draws.
void join_deathmatch(Level& level, Player& player) {
  Actor& stand_in = spawn(level, Thing::Player, position_of(own_start(level, player)), {});
  player.body = stand_in.id;
  spawn_for_deathmatch(level, player);
  remove(level, stand_in);
}

void respawn_player(Level& level, Player& player) {
  level.body_of(player).player = {};
  if (level.mode.is_deathmatch()) {
    spawn_for_deathmatch(level, player);
    return;
  }
  if (spawn_if_free(level, player, own_start(level, player))) return;
  for (const std::optional<MapThing>& other : level.player_starts.values) {
    if (other && spawn_if_free(level, player, *other)) return;
  }
  spawn_player(level, player, own_start(level, player));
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
