#include "games/sector/hexen/things/launching.hpp"

#include "games/sector/hexen/things/damage.hpp"
#include "games/sector/hexen/things/offshoots.hpp"

namespace mesquite::games::sector::hexen {
namespace {

Actor& spawn_missile(Level& level, const Actor& shooter, ThingTypeId type) {
  const auto at_height = [&](Fixed height) -> Actor& { return raven::spawn_shot(level, shooter, type, height); };
  switch (static_cast<Thing>(type.index)) {
    case Thing::MaulotaurFloorFire: return spawn_on_floor(level, type, shooter.position);
    case Thing::WendigoShard: return at_height(3_fx);
    case Thing::MaulotaurShot:
    case Thing::WraithvergeShot:
    case Thing::ScourgeShot: return at_height(40_fx);
    case Thing::SlaughtaurShot: return at_height(45_fx);
    default: return at_height(raven::muzzle_height);
  }
}

void remember(Level& level, const Aim& found) {
  menagerie_of(level).last_aimed_at = found.target != nullptr ? found.target->id : ActorId{};
}

void spawn_puff(Level& level, const Impact& impact, Thing type) {
  Actor& puff = spawn(level, type, impact.position, impact.z + any_spread(level, 10));
  const ThingInfo& info = level.info(puff);
  level.play_from(puff,
                  menagerie_of(level).last_aimed_at && info.see_sound != no_sound ? info.see_sound : info.attack_sound);
  if (type == Thing::PunchPuff) puff.climb = 1_fx;
  if (type == Thing::HammerPuff) puff.climb = 4_fx / 5;
}

}  // namespace

Actor* fire_at_target(Level& level, const Actor& monster, ThingTypeId type) {
  if (!monster.target) return nullptr;
  return raven::send_at(level, spawn_missile(level, monster, type), monster, level.actors[monster.target]);
}

void fire_at_target_from(Level& level, const Actor& monster, ThingTypeId type, Point position, Fixed z) {
  raven::send_at(level, spawn(level, type, position, z - monster.foot_clip), monster, level.actors[monster.target]);
}

void lob_at_target_from(Level& level, const Actor& monster, ThingTypeId type, Point position, Fixed z) {
  const Actor& target = or_nobody(level.find(monster.target));
  Actor& missile = spawn(level, type, position, z - monster.foot_clip);
  Angle angle = bearing(position, target.position);
  if (target.has(ActorFlag::Fuzzy)) angle += Angle::from_signed(level.random.spread() << 21);
  const Fixed rise = target.z + 30_fx - missile.z;
  raven::send_along(level, missile, monster, angle,
                    climb_to_reach(position, target.position, rise, {level.info(missile).speed}));
}

Actor* fire_along(Level& level, const Actor& shooter, ThingTypeId type, Angle angle, Fixed climb) {
  return raven::send_along(level, spawn_missile(level, shooter, type), shooter, angle, climb);
}

Aim take_aim(Level& level, const Actor& body, Angle angle, Fixed range) {
  const Aim found = aim(level, body, angle, range);
  remember(level, found);
  return found;
}

AutoAim take_auto_aim(Level& level, const Actor& body, Angle angle) {
  const AutoAim found = raven::aim_for(level, body, angle);
  remember(level, found);
  return found;
}

Actor* fire_aimed(Level& level, const Actor& body, ThingTypeId type, Angle aside, Fixed lift) {
  Actor& shot = raven::spawn_player_shot(level, body, type, take_auto_aim(level, body, body.angle + aside));
  shot.z += lift;
  if (!is_any(shot, Thing::WandShot, Thing::FirestormShot)) return leave_muzzle(level, shot) ? &shot : nullptr;
  if (!raven::leave_muzzle_darting(level, shot)) return nullptr;
  shot.args[0] = 1;  // See is_darting.
  return &shot;
}

bool deal_blow(Level& level, Actor& body, const Shot& blow, Thing puff) {
  const bool is_axe = puff == Thing::AxePuff || puff == Thing::GlowingAxePuff;
  const Impact impact = trace_shot(level, body, blow);
  if (impact.kind == Impact::Kind::Miss) {
    if (puff == Thing::PunchPuff) level.play_from(body, Sound::FighterPunchMiss);
    if (puff == Thing::HammerPuff || is_axe) level.play_from(body, Sound::FighterHammerMiss);
  }
  if (impact.kind == Impact::Kind::Miss || impact.kind == Impact::Kind::Sky) return false;
  spawn_puff(level, impact, puff);
  Actor* victim = impact.victim;
  if (victim == nullptr) return true;
  if (!victim->has(ActorFlag::NoBlood) && !victim->has(Trait::Invulnerable)) {
    if (is_axe) spawn(level, Thing::AxeBlood, anywhere_near(level, impact.position, 11), impact.z).target = victim->id;
    if (chance(level, 192)) splatter_blood(level, impact.position, impact.z, *victim);
  }
  hurt(level, *victim, {&body, &body}, blow.damage);
  return true;
}

void splatter_blood(Level& level, Point position, Fixed z, const Actor& victim) {
  Actor& blood = spawn(level, Thing::BloodSplatter, position, z);
  blood.target = victim.id;
  blood.velocity = {any_spread(level, 10), any_spread(level, 10)};
  blood.climb = 3_fx;
}

void sound_explosion(Level& level, const Actor& missile) {
  if (is_cube(missile)) {
    level.play_everywhere(Sound::SorcererBigBallExplode);
  } else if (missile.type == Thing::HeresiarchSkull) {
    level.play_everywhere(Sound::SorcererHeadScream);
  } else {
    level.play_from(missile, level.info(missile).death_sound);
  }
}

}  // namespace mesquite::games::sector::hexen
