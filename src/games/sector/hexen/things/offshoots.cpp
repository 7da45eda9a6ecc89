#include "games/sector/hexen/things/offshoots.hpp"

#include "games/sector/hexen/world/specials.hpp"

namespace mesquite::games::sector::hexen {

Actor& spawn_around(Level& level, ThingTypeId type, const Actor& source, int across_shift, int up_shift) {
  const Fixed z = source.z + any_about_zero(level, up_shift);
  return spawn(level, type, anywhere_near(level, source.position, across_shift), z);
}

void toss(Level& level, Actor& actor, int across_shift, Fixed least_climb) {
  actor.velocity = {any_about_zero(level, across_shift), any_about_zero(level, across_shift)};
  actor.climb = least_climb + any_up_to(level, 10);
}

bool emerge(Actor& actor, Fixed speed) {
  if (actor.foot_clip > Fixed{}) actor.foot_clip = std::max(actor.foot_clip - speed, Fixed{});
  return actor.foot_clip <= Fixed{};
}

void throw_dirt(Level& level, const Actor& digger) {
  const Point position = digger.position + polar(digger.radius, byte_angle(level.random.next()));
  const Fixed z = digger.z + 1_fx + any_up_to(level, 9);
  Actor& dirt = spawn(level, nth(Thing::Dirt1, level.random.next() % 6), position, z);
  dirt.climb = any_up_to(level, 10);
}

void run_own_special(Level& level, const Actor& owner, Actor* activator) {
  if (owner.special != 0) run_special(level, owner.special, owner.args, {.actor = activator});
}

void start_own_script(Level& level, Actor& actor, int number) { start_script(level, number, 0, {}, {.actor = &actor}); }

}  // namespace mesquite::games::sector::hexen
