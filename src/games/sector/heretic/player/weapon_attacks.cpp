// What each weapon does when it is fired, plain and powered.
#include "games/sector/heretic/player/possessions.hpp"
#include "games/sector/heretic/player/weapon_handling.hpp"
#include "games/sector/heretic/tables/actions.hpp"
#include "games/sector/heretic/things/debris.hpp"
#include "games/sector/raven/momentum.hpp"
#include "games/sector/raven/projectiles.hpp"

namespace mesquite::games::sector::heretic {
namespace {

enum class Form : std::uint8_t { Plain, Powered };

void spend(const Level& level, Player& player, Weapon weapon, Form form) {
  int& rounds = player.ammo[level.definitions->weapons[weapon].ammo];
  rounds = wrapping_subtract(rounds, cost_of(level, weapon, form == Form::Powered));
}

void spawn_puff(Level& level, Thing type, Point position, Fixed z) {
  Actor& puff = spawn(level, type, position, z + spread(level, 10));
  level.play_from(puff, level.info(puff).attack_sound);
  if (type == Thing::BeakPuff || type == Thing::StaffPuff) puff.climb = 1_fx;
  if (type == Thing::GauntletPuff || type == Thing::PoweredGauntletPuff) puff.climb = 4_fx / 5;
}

void shoot(Level& level, Actor& body, const Shot& shot, Thing puff) {
  const auto [kind, position, z, victim] = trace_shot(level, body, shot);
  if (victim != nullptr && puff == Thing::ClawPuff) {
    level.play_from(spawn(level, Thing::ClawHit, position, z), Sound::Blshit);
  } else if (kind >= Impact::Kind::Wall) {
    spawn_puff(level, puff, position, z);
  }
  if (victim == nullptr) return;
  splatter(level, *victim, position, z);
  level.rules->damage(level, *victim, {&body, &body}, shot.damage);
}

// Whom it was aimed at, or null.
const Actor* swing(Level& level, Actor& body, Angle angle, Fixed reach, int damage, Thing puff) {
  const Aim found = aim(level, body, angle, reach);
  shoot(level, body, {.angle = angle, .slope = found.slope, .range = reach, .damage = damage}, puff);
  return found.target;
}

void jab(Level& level, Actor& body, Angle angle, int damage, Thing puff) {
  if (const Actor* target = swing(level, body, angle, melee_range, damage, puff))
    body.angle = bearing(body.position, target->position);
}

void jab_with_beak(Level& level, Player& player, WeaponLayer& layer, int damage, int hurry_mask) {
  Actor& body = level.body_of(player);
  jab(level, body, body.angle, damage, Thing::BeakPuff);
  level.play_from(body, SoundId(static_cast<int>(Sound::Chicpk1) + level.random.next() % 3));
  wielding_of(level, player).peck = 12;
  layer.tics -= level.random.next() & hurry_mask;
}

// Only the first shot of a burst flies true.
void fire_bullet(Level& level, Player& player, int damage, Thing puff) {
  Actor& body = level.body_of(player);
  const Fixed slope = raven::aim_for(level, body, body.angle).slope;
  shoot(level, body,
        {.angle = player.refires != 0 ? scattered(level, body.angle) : body.angle, .slope = slope, .damage = damage},
        puff);
}

void shake(Level& level, WeaponLayer& layer) {
  layer.x = Fixed::from_int((level.random.next() & 3) - 2);
  layer.y = raised_y + Fixed::from_int(level.random.next() & 3);
}

// It overshoots, and so the view judders.
void drag_towards(Actor& body, Angle goal) {
  constexpr Angle step = 90_deg / 20;
  constexpr Angle short_by = 90_deg / 21;
  const Angle off = goal - body.angle;
  if (off > 180_deg) {
    body.angle = off < -step ? goal + short_by : body.angle - step;
  } else {
    body.angle = off > step ? goal - short_by : body.angle + step;
  }
}

void fire_pair(Level& level, const Actor& body, Thing type, Angle aside) {
  fire_missile(level, body, type, -aside);
  fire_missile(level, body, type, aside);
}

Fixed lob_climb(const Player& player) { return 2_fx + Fixed::from_int(player.pitch) / 32; }

void lob_heavy_ball(Level& level, const Player& player) {
  const Actor& body = level.body_of(player);
  Actor& ball = spawn_from(level, body, Thing::HeavyMaceBall, 28_fx + Fixed::from_int(player.pitch) / 16);
  ball.target = body.id;
  set_course(level, ball, body.angle);
  ball.velocity += halved(body.velocity);
  ball.climb = lob_climb(player);
  level.play_from(ball, Sound::Lobsht);
  leave_muzzle(level, ball);
}

// Still to leave the muzzle, with whatever it was aimed at as its tracer.
Actor& spawn_seeker(Level& level, const Actor& body, Thing type, ActorId& quarry) {
  const AutoAim course = raven::aim_for(level, body, body.angle);
  if (course.target != nullptr) quarry = course.target->id;
  Actor& missile = raven::spawn_player_shot(level, body, type, course);
  level.play_from(missile, level.info(missile).see_sound);
  return missile;
}

}  // namespace

// The staff passes through ghosts.
bool HereticRules::stops_shot(const Level& level, const Actor& shooter, const Actor& other) const {
  return !other.has(ActorFlag::Fuzzy) || !shooter.player || level.players[shooter.player].ready_weapon != Weapon::Staff;
}

void peck(Level& level, Player& player, WeaponLayer& layer) {
  jab_with_beak(level, player, layer, level.random.roll(4), 7);
}
void peck_powered(Level& level, Player& player, WeaponLayer& layer) {
  jab_with_beak(level, player, layer, raven::hit_dice(level, 4), 3);
}

void staff_jab(Level& level, Player& player, WeaponLayer& /*layer*/) {
  Actor& body = level.body_of(player);
  const int damage = 4 + level.random.roll(16);
  jab(level, body, scattered(level, body.angle), damage, Thing::StaffPuff);
}

void staff_jab_powered(Level& level, Player& player, WeaponLayer& /*layer*/) {
  Actor& body = level.body_of(player);
  const int damage = 17 + level.random.roll(64);
  jab(level, body, scattered(level, body.angle), damage, Thing::PoweredStaffPuff);
}

void gauntlets_shock(Level& level, Player& player, WeaponLayer& layer) {
  Actor& body = level.body_of(player);
  const bool powered = has_tome(player);
  shake(level, layer);
  const int damage = raven::hit_dice(level, 2);
  const Actor* target = swing(level, body, scattered(level, body.angle, powered ? 17 : 18),
                              powered ? 4 * melee_range : melee_range + Fixed{1}, damage,
                              powered ? Thing::PoweredGauntletPuff : Thing::GauntletPuff);
  const int flicker = level.random.next();
  if (target == nullptr) {
    if (flicker > 64) player.extra_light = player.extra_light == 0 ? 1 : 0;
    level.play_from(body, Sound::Gntful);
    return;
  }
  player.extra_light = flicker < 64 ? 0 : flicker < 160 ? 1 : 2;
  if (powered) give_health(level, player, damage >> 1);
  level.play_from(body, powered ? Sound::Gntpow : Sound::Gnthit);
  drag_towards(body, bearing(body.position, target->position));
  body.flags.set(ActorFlag::JustAttacked);
}

void fire_wand(Level& level, Player& player, WeaponLayer& /*layer*/) {
  spend(level, player, Weapon::Wand, Form::Plain);
  fire_bullet(level, player, 6 + level.random.roll(8), Thing::WandPuff);
  level.play_from(level.body_of(player), Sound::Gldhit);
}

void fire_wand_powered(Level& level, Player& player, WeaponLayer& /*layer*/) {
  constexpr Angle widest = 45_deg / 8;
  Actor& body = level.body_of(player);
  spend(level, player, Weapon::Wand, Form::Powered);
  const Fixed slope = raven::aim_for(level, body, body.angle).slope;
  const Fixed climb = Fixed{level.definitions->things[Thing::WandShot].speed} * slope;
  for (const Angle aside : {-widest, widest})
    raven::send_along(level, raven::spawn_shot(level, body, Thing::WandShot), body, body.angle + aside, climb);
  for (int ray = -2; ray <= 2; ++ray)
    shoot(level, body, {.angle = body.angle + widest / 2 * ray, .slope = slope, .damage = level.random.roll(8)},
          Thing::PoweredWandPuff);
  level.play_from(body, Sound::Gldhit);
}

void fire_crossbow(Level& level, Player& player, WeaponLayer& /*layer*/) {
  const Actor& body = level.body_of(player);
  spend(level, player, Weapon::Crossbow, Form::Plain);
  fire_missile(level, body, Thing::Bolt);
  fire_pair(level, body, Thing::SideBolt, 45_deg / 10);
}

void fire_crossbow_powered(Level& level, Player& player, WeaponLayer& /*layer*/) {
  const Actor& body = level.body_of(player);
  spend(level, player, Weapon::Crossbow, Form::Powered);
  fire_missile(level, body, Thing::PoweredBolt);
  fire_pair(level, body, Thing::PoweredBolt, 45_deg / 10);
  fire_pair(level, body, Thing::SideBolt, 45_deg / 5);
}

void fire_claw(Level& level, Player& player, WeaponLayer& /*layer*/) {
  spend(level, player, Weapon::DragonClaw, Form::Plain);
  fire_bullet(level, player, raven::hit_dice(level, 4), Thing::ClawPuff);
  level.play_from(level.body_of(player), Sound::Blssht);
}

void fire_claw_powered(Level& level, Player& player, WeaponLayer& /*layer*/) {
  spend(level, player, Weapon::DragonClaw, Form::Powered);
  fire_missile(level, level.body_of(player), Thing::ClawShot);
  level.play_from(level.body_of(player), Sound::Blssht);
}

void fire_hellstaff(Level& level, Player& player, WeaponLayer& /*layer*/) {
  if (player.ammo[Ammo::Runes] < 1) return;
  spend(level, player, Weapon::Hellstaff, Form::Plain);
  Actor* shot = fire_missile(level, level.body_of(player), Thing::HellstaffShot);
  if (shot != nullptr && level.random.next() > 128) set_state(level, *shot, State::Hrodfx1_2);
}

// Its memory is whose colour its rain will be: red, for one who plays alone.
void fire_hellstaff_powered(Level& level, Player& player, WeaponLayer& /*layer*/) {
  spend(level, player, Weapon::Hellstaff, Form::Powered);
  ActorId quarry;
  Actor& shot = spawn_seeker(level, level.body_of(player), Thing::StormShot, quarry);
  leave_muzzle(level, shot);
  shot.memory[1] = level.mode.networked ? level.id_of(player).index : 2;
  shot.tracer = quarry;
  level.play_from(shot, Sound::Hrnpow);
}

void fire_phoenix(Level& level, Player& player, WeaponLayer& /*layer*/) {
  Actor& body = level.body_of(player);
  spend(level, player, Weapon::PhoenixRod, Form::Plain);
  fire_missile(level, body, Thing::PhoenixShot);
  raven::thrust(body, body.angle + 180_deg, 4_fx);
}

void flamethrower_start(Level& level, Player& player, WeaponLayer& /*layer*/) {
  wielding_of(level, player).flame_tics = 10 * tics_per_second;
}

void flamethrower_fire(Level& level, Player& player, WeaponLayer& layer) {
  if (count_down(wielding_of(level, player).flame_tics)) {
    set_state(level, player, layer, State::Phoenixatk2_4);
    player.refires = 0;
    return;
  }
  const Actor& body = level.body_of(player);
  const Fixed slope = raven::look_slope(player);
  Actor& flame = spawn(level, Thing::PhoenixFlame, body.position + spread_x_first(level, 9),
                       body.z + 26_fx + slope - body.foot_clip);
  flame.target = body.id;
  set_course(level, flame, body.angle);
  flame.velocity += body.velocity;
  flame.climb = Fixed{level.info(flame).speed} * (slope + 1_fx / 10);
  if (player.refires == 0 || level.time % 38 == 0) level.play_from(body, Sound::Phopow);
  leave_muzzle(level, flame);
}

void flamethrower_stop(Level& level, Player& player, WeaponLayer& /*layer*/) {
  spend(level, player, Weapon::PhoenixRod, Form::Powered);
}

// A small ball remembers how long it is still to fly straight.
void fire_mace(Level& level, Player& player, WeaponLayer& layer) {
  const bool heavy = level.random.next() < 28;
  if (player.ammo[Ammo::Spheres] < 1) return;
  spend(level, player, Weapon::Firemace, Form::Plain);
  if (heavy) {
    lob_heavy_ball(level, player);
    return;
  }
  shake(level, layer);
  if (Actor* ball =
          fire_missile(level, level.body_of(player), Thing::MaceBall, byte_angle((level.random.next() & 7) - 4)))
    ball->memory[0] = 16;
}

void fire_mace_powered(Level& level, Player& player, WeaponLayer& /*layer*/) {
  const Actor& body = level.body_of(player);
  spend(level, player, Weapon::Firemace, Form::Powered);
  ActorId quarry;
  if (Actor& ball = spawn_seeker(level, body, Thing::DeathBall, quarry); leave_muzzle(level, ball)) {
    ball.velocity += body.velocity;
    ball.climb = lob_climb(player);
    ball.tracer = quarry;
  }
  level.play_from(body, Sound::Lobsht);
}

}  // namespace mesquite::games::sector::heretic
