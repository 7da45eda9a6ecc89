// One tic of a player, alive or dead.
#include "games/sector/hexen/player/classes.hpp"
#include "games/sector/hexen/player/using.hpp"
#include "games/sector/hexen/things/damage.hpp"
#include "games/sector/hexen/things/deaths.hpp"
#include "games/sector/hexen/things/floors.hpp"
#include "games/sector/hexen/things/morphing.hpp"
#include "games/sector/hexen/things/offshoots.hpp"
#include "games/sector/hexen/things/things.hpp"
#include "games/sector/hexen/world/specials.hpp"
#include "games/sector/raven/player_parts.hpp"
#include "games/sector/raven/projectiles.hpp"
#include "games/sector/weapon_layers.hpp"

namespace mesquite::games::sector::hexen {
namespace {

void drive_body(Level& level, Player& player) {
  const bool has_grip = raven::turn_and_find_footing(level, player);
  const Angle facing = level.body_of(player).angle;
  for (const auto& [amount, side] : {std::pair{player.command.forward, 0_deg}, {player.command.right, -90_deg}}) {
    // In the air, any key pushes a little, and always forwards.
    if (amount != 0)
      push_player(level, player, has_grip ? facing + side : facing, has_grip ? 1_fx / 32 * amount : 1_fx / 256);
  }
  raven::finish_driving(level, player);
}

void leave_speed_trail(Level& level, const Player& player) {
  const Actor& body = level.body_of(player);
  if (player.powers[Power::Speed] == 0 || level.time % 2 != 0 || rough_length(body.velocity) <= 12_fx) return;
  Actor& trail = spawn_at(level, Thing::SpeedTrail, body);
  dress(level, player, trail);
  trail.angle = body.angle;
  trail.target = body.id;
  trail.memory[0] = static_cast<int>(hero_of(level, player).form);
  trail.foot_clip = body.foot_clip;
}

void feel_surroundings(Level& level, Player& player) {
  Actor& body = level.body_of(player);
  if (level.sectors[body.sector].special != 0) feel_sector(level, player);
  if (level.time % 32 == 0 && body.z == body.floor && terrain_under(level, body) == Terrain::Lava) {
    burn_in_lava(level, body, 10);
    level.play_from(body, Sound::LavaSizzle);
  }
  if (body.climb <= -35_fx && body.climb >= -40_fx && !is_pig(level, player))
    level.play({.sound = class_info(level, player).falling_scream, .actor = body.id, .unless_playing = true});
}

void jump_or_use_item(Level& level, Player& player) {
  const int item = player.command.item;
  Actor& body = level.body_of(player);
  int& jump_tics = hero_of(level, player).jump_tics;
  if ((item & jump_bit) != 0 && level.lingering.player_on_ground && jump_tics == 0) {
    body.climb = is_pig(level, player) ? 6_fx : 9_fx;
    body.game_flags.clear(Trait::OnActor);
    jump_tics = 18;
  } else if ((item & suicide_bit) != 0) {
    hurt(level, body, {}, certain_death);
  }
  if (item != static_cast<int>(Artifact::Count)) {
    use_artifact(level, player, static_cast<Artifact>(item & (suicide_bit - 1)));
    return;
  }
  for (int each = 1; each < static_cast<int>(Artifact::FirstPuzzleItem); ++each)
    use_artifact(level, player, static_cast<Artifact>(each));
}

void obey_buttons(Level& level, Player& player) {
  std::uint8_t& buttons = player.command.buttons;
  if ((buttons & TicCommand::special_bit) != 0) buttons = 0;
  if ((buttons & TicCommand::change_weapon_bit) != 0 && !is_pig(level, player)) {
    const WeaponId wanted(buttons >> TicCommand::weapon_shift & 7);
    if (player.owns[wanted] && wanted != player.ready_weapon) player.pending_weapon = wanted;
  }
  const bool uses = (buttons & TicCommand::use_bit) != 0;
  if (uses && !player.use_held) press_ahead(level, player);
  player.use_held = uses;
}

// An invulnerable cleric fades out of the world and back.
void flicker(const Level& level, Actor& body) {
  constexpr GameFlags gone{Trait::Hidden, Trait::Unshootable};
  if (level.time % 8 == 0 && body.has(ActorFlag::Fuzzy) && !body.has(Trait::Hidden)) {
    body.flags.clear(ActorFlag::Fuzzy);
    if (!body.has(faint)) body.game_flags.set(gone);
  }
  if (level.time % 32 != 0) return;
  if (body.has(Trait::Hidden) && body.has(ActorFlag::Fuzzy)) {
    body.game_flags.clear(gone);
  } else {
    body.flags.set(ActorFlag::Fuzzy);
    body.flags.set(faint, body.has(Trait::Hidden));
  }
}

void spend_powers(Level& level, Player& player) {
  Actor& body = level.body_of(player);
  const bool is_cleric = hero_of(level, player).form == Class::Cleric;
  if (is_cleric && player.powers[Power::Invulnerability] != 0) flicker(level, body);
  if (wear_off(player.powers[Power::Invulnerability])) {
    body.game_flags.clear({Trait::Invulnerable, Trait::Reflects});
    if (is_cleric) {
      body.game_flags.clear({Trait::Hidden, Trait::Unshootable});
      body.flags.clear({ActorFlag::Fuzzy, faint});
    }
  }
  // Alone, wings last for the whole hub.
  if (level.mode.networked && wear_off(player.powers[Power::Flight])) {
    if (body.z != body.floor) player.centring = true;
    raven::stop_flying(body);
  }
  for (const Power power : {Power::Servant, Power::Torch, Power::Speed}) wear_off(player.powers[power]);
  wear_off(player.damage_flash);
  wear_off(player.pickup_flash);
  player.fixed_colour_map = raven::torch_colour_map(level, player.powers[Power::Torch]);
}

void lie_dead(Level& level, Player& player) {
  advance_weapon(level, player);
  Actor& body = level.body_of(player);
  level.lingering.player_on_ground = body.z <= body.floor;
  if (is_any(body, Thing::BloodySkull, Thing::IceChunk)) {
    raven::roll_eyes_up(level, player);
  } else if (!body.has(Trait::Freezes)) {
    raven::sink_eyes(player);
  }
  raven::set_eyes(level, player);

  Hero& hero = hero_of(level, player);
  if (const Actor* killer = level.find(player.attacker); killer != nullptr && killer != &body) {
    raven::Turn turn = raven::turn_towards(body, killer->position);
    if (turn.size < 1_deg * 10) {
      wear_off(player.damage_flash);
      wear_off(hero.poison);
    }
    turn.size = std::min(turn.size / 8, 1_deg * 5);
    body.angle = turn.from(body.angle);
  } else {
    wear_off(player.damage_flash != 0 ? player.damage_flash : hero.poison);
  }
  if ((player.command.buttons & TicCommand::use_bit) == 0) return;
  player.life = Player::Life::AwaitingRebirth;
  abandon(body, hero.form);
}

}  // namespace

void push_player(Level& level, Player& player, Angle direction, Fixed speed) {
  Actor& body = level.body_of(player);
  const bool flies = player.powers[Power::Flight] != 0 && body.z > body.floor;
  thrust(body, direction, !flies && terrain_under(level, body) == Terrain::Ice ? speed >> 1 : speed);
}

void take_turn(Level& level, Player& player) {
  Hero& hero = hero_of(level, player);
  level.body_of(player).flags.set(ActorFlag::NoClip, player.no_clip);
  hero.tics_played = wrapping_add(hero.tics_played, 1);
  if (player.life == Player::Life::Dead) {
    lie_dead(level, player);
    return;
  }
  wear_off(hero.jump_tics);
  if (is_pig(level, player)) act_like_pig(level, player);
  if (int& dazed = level.body_of(player).reaction_time; dazed != 0) {
    count_down(dazed);
  } else {
    drive_body(level, player);
    leave_speed_trail(level, player);
  }
  raven::set_eyes(level, player);
  feel_surroundings(level, player);
  if (player.command.item != 0) jump_or_use_item(level, player);
  obey_buttons(level, player);
  if (wear_off(raven::gear_of(level, player).morph_tics)) restore_from_pig(level, player);
  advance_weapon(level, player);
  spend_powers(level, player);
  suffer_poison(level, player);
}

}  // namespace mesquite::games::sector::hexen
