// Wendigos steam with cold, throw ice from both hands, and shatter when they die.
#include "games/sector/hexen/monsters/pursuit.hpp"
#include "games/sector/hexen/tables/actions.hpp"
#include "games/sector/hexen/things/launching.hpp"
#include "games/sector/hexen/things/offshoots.hpp"

namespace mesquite::games::sector::hexen {
namespace {

Actor& steam(Level& level, const Actor& wendigo) {
  const Fixed aside = (wendigo.radius * (level.random.next() - 128)) >> 7;
  const ThingTypeId type = nth(Thing::WendigoWisp1, level.random.next() & 1);
  return spawn(level, type, wendigo.position + polar(aside, wendigo.angle + 90_deg), wendigo.z + 60_fx);
}

}  // namespace

void wendigo_look(Level& level, Actor& wendigo) {
  look(level, wendigo);
  if (chance(level, 64)) steam(level, wendigo);
}

void wendigo_chase(Level& level, Actor& wendigo) {
  chase(level, wendigo);
  if (!chance(level, 128)) return;
  Actor& wisp = steam(level, wendigo);
  wisp.velocity = wendigo.velocity;
  wisp.climb = wendigo.climb;
  wisp.target = wendigo.id;
}

void wendigo_fire(Level& level, Actor& wendigo) {
  if (!wendigo.target) return;
  for (const Angle side : {90_deg, -90_deg}) {
    const Point hand = wendigo.position + polar(wendigo.radius >> 1, wendigo.angle + side);
    fire_at_target_from(level, wendigo, Thing::WendigoShot, hand, wendigo.z + 40_fx);
  }
  level.play_from(wendigo, level.info(wendigo).attack_sound);
}

void wendigo_shot_trail(Level& level, Actor& shot) { spawn_at(level, Thing::WendigoPuff, shot, 2_fx); }

void wendigo_shot_burst(Level& level, Actor& shot) {
  for (int index = 0; index < 8; ++index) {
    if (Actor* shard = fire_along(level, shot, Thing::WendigoShard, 45_deg * index, -3_fx / 10))
      shard->target = shot.target;
  }
}

void wendigo_die(Level& level, Actor& wendigo) {
  wendigo.halt();
  wendigo.height = wendigo.height << 2;
  shatter(level, wendigo);
}

}  // namespace mesquite::games::sector::hexen
