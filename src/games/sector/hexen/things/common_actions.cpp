// The actions that many kinds of thing share: changes of substance, and explosions.
#include <algorithm>

#include "games/sector/hexen/tables/actions.hpp"
#include "games/sector/hexen/things/damage.hpp"
#include "games/sector/hexen/things/floors.hpp"
#include "games/sector/hexen/things/offshoots.hpp"
#include "games/sector/motion/missiles.hpp"

namespace mesquite::games::sector::hexen {
namespace {

struct Explosion {
  Thing type;
  int damage = 128;
  int reach = 128;
  bool spares_owner = false;
};

constexpr Explosion explosions[] = {
    {Thing::MaulotaurFloorFire, 24},     {Thing::ThrownHammer, 128, 128, true},
    {Thing::QuietusShot, 64, 128, true}, {Thing::CircleFlame, 20, 128, true},
    {Thing::YellowCube, 255, 255},       {Thing::BlueCube, 255, 255},
    {Thing::GreenCube, 255, 255},        {Thing::HeresiarchSkull, 30},
    {Thing::HeresiarchBolt, 20},         {Thing::BreakableTree, 10},
    {Thing::WyvernBlast, 80, 128, true}, {Thing::WeavingScourgeShot, 64, 192, true},
    {Thing::ScourgeShot, 80, 192, true}, {Thing::PoisonCloud, 4, 40},
    {Thing::ChristmasTree, 30, 64},      {Thing::Shrub2, 30, 64},
};

Explosion explosion_of(Level& level, const Actor& actor) {
  const auto type = static_cast<Thing>(actor.type.index);
  if (type == Thing::Bishop) return {type, 24 + level.random.roll(16)};
  const Explosion* found = std::ranges::find(explosions, type, &Explosion::type);
  return found != std::end(explosions) ? *found : Explosion{type};
}

}  // namespace

void explode(Level& level, Actor& centre) {
  if (centre.type == Thing::FireBomb) {
    centre.z += 32_fx;
    centre.flags.clear(ActorFlag::Fuzzy);
  }
  const Explosion explosion = explosion_of(level, centre);
  Actor* owner = level.find(centre.target);
  for_each_in_blast(level, centre, explosion.reach, [&](Actor& victim, int distance) {
    if (explosion.spares_owner && &victim == owner) return;
    if (std::abs((victim.z - centre.z).to_int()) > 2 * explosion.reach || !can_see(level, victim, centre)) return;
    const int damage = explosion.damage * (explosion.reach - distance) / explosion.reach + 1;
    hurt(level, victim, {&centre, owner}, victim.player ? damage >> 2 : damage);
  });
  if (centre.z <= centre.floor + Fixed::from_int(explosion.reach) && centre.type != Thing::PoisonCloud)
    splash(level, centre);
}

void stop_blocking(Level& /*level*/, Actor& actor) { actor.flags.clear(ActorFlag::Solid); }
void hang_in_air(Level& /*level*/, Actor& actor) { actor.flags.set(ActorFlag::NoGravity); }
void hide(Level& /*level*/, Actor& actor) { actor.game_flags.set(Trait::Hidden); }
void unhide(Level& /*level*/, Actor& actor) { actor.game_flags.clear(Trait::Hidden); }
void become_vulnerable(Level& /*level*/, Actor& actor) { actor.game_flags.clear(Trait::Invulnerable); }

void become_shootable(Level& /*level*/, Actor& actor) {
  actor.flags.set(ActorFlag::Shootable);
  actor.game_flags.clear(Trait::Unshootable);
}

void become_unshootable(Level& /*level*/, Actor& actor) {
  actor.flags.clear(ActorFlag::Shootable);
  actor.game_flags.set(Trait::Unshootable);
}

void become_opaque(Level& /*level*/, Actor& actor) { actor.flags.clear({ActorFlag::Fuzzy, faint}); }

void become_fuzzy(Level& level, Actor& actor) {
  become_opaque(level, actor);
  actor.flags.set(ActorFlag::Fuzzy);
}

void become_faint(Level& level, Actor& actor) {
  become_opaque(level, actor);
  actor.flags.set(faint);
}

void hum(Level& level, Actor& actor) {
  if (actor.type == Thing::StalkerShot) level.play_from(actor, Sound::SerpentFXContinuous);
  if (actor.type == Thing::ThrownHammer) level.play_from(actor, Sound::FighterHammerContinuous);
  if (actor.type == Thing::QuakeFocus) level.play_from(actor, Sound::Earthquake);
  if (actor.type == Thing::WindSound) level.play_from(actor, Sound::Wind);
}

}  // namespace mesquite::games::sector::hexen
