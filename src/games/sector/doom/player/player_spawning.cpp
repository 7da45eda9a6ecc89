#include "games/sector/doom/player/player_spawning.hpp"

#include "games/sector/doom/doom_rules.hpp"
#include "games/sector/doom/player/weapon_handling.hpp"
#include "games/sector/doom/tables/names.hpp"
#include "games/sector/lifecycle.hpp"
#include "games/sector/motion/collision.hpp"

namespace mesquite::games::sector::doom {
namespace {

constexpr std::size_t most_corpses = 32;
constexpr int deathmatch_tries = 20;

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

void leave_corpse(Level& level, ActorId body) {
  std::vector<ActorId>& corpses = level.player_corpses;
  if (corpses.size() >= most_corpses) {
    remove(level, level.actors[corpses.front()]);
    corpses.erase(corpses.begin());
  }
  corpses.push_back(body);
}

bool spawn_if_free(Level& level, Player& player, const MapThing& spot) {
  const Point position = position_of(spot);
  if (Actor* corpse = level.find(player.body)) {
    if (!check_position(level, *corpse, position)) return false;
    leave_corpse(level, player.body);
    spawn_fog(level, position + fog_offset(angle_of(spot)),
              level.sectors[level.layout->locator.sector_at(position)].floor);
  } else {
    const auto stands_there = [&](const Player& other) {
      return other.body && level.body_of(other).position == position;
    };
    if (std::ranges::any_of(level.players.values, stands_there)) return false;
  }
  spawn_player(level, player, spot);
  return true;
}

}  // namespace

void spawn_player(Level& level, Player& player, const MapThing& spot) {
  if (player.life != Player::Life::Alive) player = reborn(player, doom_rules(level).tuning);
  Actor& body = spawn_on_floor(level, Thing::Player, position_of(spot));
  body.player = level.id_of(player);
  body.flags.bits |= std::uint32_t{body.player.index} << colour_shift;
  body.angle = angle_of(spot);
  body.health = player.health;

  player.body = body.id;
  player.life = Player::Life::Alive;
  player.refires = player.damage_flash = player.pickup_flash = player.extra_light = player.fixed_colour_map = 0;
  player.eye_height = standing_eye_height;
  player.eye_z = body.z + player.eye_height;
  player.flash.state = null_state;
  player.pending_weapon = {};
  take_out_weapon(level, player);
  if (level.mode.is_deathmatch()) player.keys.values.fill(true);
}

void spawn_for_deathmatch(Level& level, Player& player) {
  const std::vector<MapThing>& spots = level.deathmatch_starts;
  for (int tries = 0; tries < deathmatch_tries; ++tries) {
    if (spawn_if_free(level, player, spots[level.random.next() % spots.size()])) return;
  }
  spawn_player(level, player, level.player_starts[level.id_of(player)].value_or(spots.front()));
}

void respawn_player(Level& level, Player& player) {
  level.body_of(player).player = {};
  if (level.mode.is_deathmatch()) {
    spawn_for_deathmatch(level, player);
    return;
  }
  const MapThing own = level.player_starts[level.id_of(player)].value_or(MapThing{});
  if (spawn_if_free(level, player, own)) return;
  for (const std::optional<MapThing>& other : level.player_starts.values) {
    if (other && spawn_if_free(level, player, *other)) return;
  }
  spawn_player(level, player, own);
}

}  // namespace mesquite::games::sector::doom
