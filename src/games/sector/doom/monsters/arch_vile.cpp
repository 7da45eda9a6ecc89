// The arch-vile, which raises the dead and sets its target on fire.
#include "games/sector/doom/tables/actions.hpp"
#include "games/sector/doom/tables/names.hpp"
#include "games/sector/lifecycle.hpp"
#include "games/sector/map/cells.hpp"
#include "games/sector/motion/collision.hpp"
#include "games/sector/motion/missiles.hpp"
#include "games/sector/motion/walking.hpp"
#include "games/sector/senses/hunting.hpp"
#include "games/sector/senses/sight.hpp"
#include "games/sector/thinking.hpp"

namespace mesquite::games::sector::doom {
namespace {

// The flames burn this far in front of their victim.
constexpr Fixed flames_offset = 24_fx;

bool can_be_raised(Level& level, Actor& corpse, Point vile_position) {
  const ThingInfo& info = level.info(corpse);
  if (!corpse.has(ActorFlag::Corpse) || corpse.tics != forever || info.raise_state == null_state) return false;
  const Fixed reach = info.radius + level.definitions->things[Thing::ArchVile].radius;
  const Point offset = corpse.position - vile_position;
  if (abs(offset.x) > reach || abs(offset.y) > reach) return false;
  corpse.velocity = {};
  corpse.height = corpse.height << 2;
  const bool fits = check_position(level, corpse, corpse.position);
  corpse.height = corpse.height >> 2;
  return fits;
}

Actor* corpse_ahead(Level& level, const Actor& vile) {
  if (vile.heading == Heading::None) return nullptr;
  const Point ahead = next_step(level, vile);
  Actor* found = nullptr;
  all_actors_in(level, level.grid.cells_near(box_around(ahead, 2 * assumed_radius)), [&](Actor& other) {
    if (can_be_raised(level, other, ahead)) found = &other;
    return found == nullptr;
  });
  return found;
}

void raise(Level& level, Actor& corpse) {
  const ThingInfo& info = level.info(corpse);
  rouse(level, corpse);
  level.play_from(corpse, Sound::Slop);
  set_state(level, corpse, info.raise_state);
  corpse.height = corpse.height << 2;
  corpse.flags = info.flags;
  corpse.health = info.health;
  corpse.target = {};
}

}  // namespace

void vile_chase(Level& level, Actor& actor) {
  Actor* corpse = corpse_ahead(level, actor);
  if (corpse == nullptr) {
    chase(level, actor);
    return;
  }
  face(level, actor, *corpse);
  set_state(level, actor, State::VileHeal1);
  raise(level, *corpse);
}

void vile_start(Level& level, Actor& actor) { level.play_from(actor, Sound::Vilatk); }

void vile_target(Level& level, Actor& actor) {
  const Actor* target = faced_target(level, actor);
  if (target == nullptr) return;
  // With x for y, as in the original. If the victim is hidden the flames stay there, and their blast may hit others.
  Actor& flames = spawn(level, Thing::VileFire, {target->position.x, target->position.x}, target->z);
  actor.tracer = flames.id;
  flames.target = actor.id;
  flames.tracer = target->id;
  flames_follow(level, flames);
}

void vile_attack(Level& level, Actor& actor) {
  Actor* target = faced_target(level, actor);
  if (target == nullptr || !can_see(level, actor, *target)) return;
  level.play_from(actor, Sound::Barexp);
  level.rules->damage(level, *target, {&actor, &actor}, 20);
  rouse(level, *target);
  target->climb = 1000_fx / mass_of(level.info(*target));
  if (Actor* flames = level.find(actor.tracer)) {
    displace(level, *flames, target->position - polar(flames_offset, actor.angle));
    blast(level, *flames, &actor, 70);
  }
}

void flames_start(Level& level, Actor& actor) {
  level.play_from(actor, Sound::Flamst);
  flames_follow(level, actor);
}

void flames_crackle(Level& level, Actor& actor) {
  level.play_from(actor, Sound::Flame);
  flames_follow(level, actor);
}

void flames_follow(Level& level, Actor& actor) {
  const Actor* victim = level.find(actor.tracer);
  if (victim == nullptr || !can_see(level, or_nobody(level.find(actor.target)), *victim)) return;
  place(level, actor, victim->position + polar(flames_offset, victim->angle));
  actor.z = victim->z;
}

}  // namespace mesquite::games::sector::doom
