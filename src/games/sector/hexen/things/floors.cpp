#include "games/sector/hexen/things/floors.hpp"

#include "games/sector/hexen/hexen_rules.hpp"
#include "games/sector/hexen/things/damage.hpp"
#include "games/sector/hexen/things/offshoots.hpp"
#include "games/sector/senses/noise.hpp"

namespace mesquite::games::sector::hexen {
namespace {

void throw_up(Level& level, const Actor& actor, Thing type, Fixed least_climb) {
  Actor& drop = spawn_on_floor(level, type, actor.position);
  drop.target = actor.id;
  drop.velocity = {any_spread(level, 8), any_spread(level, 8)};
  drop.climb = least_climb + any_up_to(level, 8);
}

void spray(Level& level, const Actor& actor, Terrain terrain) {
  if (terrain == Terrain::Water) throw_up(level, actor, Thing::WaterDrop, 2_fx);
  if (terrain == Terrain::Sludge) throw_up(level, actor, Thing::SludgeChunk, 1_fx);
  if (terrain != Terrain::Lava) return;
  Actor& smoke = spawn_on_floor(level, Thing::LavaSmoke, actor.position);
  smoke.climb = 1_fx + any_up_to(level, 7);
}

}  // namespace

Terrain terrain_under(const Level& level, const Actor& actor) {
  return actor.floor_flat.index != 0 ? level.scenery->terrains[actor.floor_flat] : level.terrain_of(actor.sector);
}

void wade(const Level& level, Actor& actor) {
  if (!actor.has(Trait::Wades)) return;
  const bool wet = actor.z == level.sectors[actor.sector].floor && is_liquid(terrain_under(level, actor));
  actor.foot_clip = wet ? wading_depth : Fixed{};
}

void burn_in_lava(Level& level, Actor& body, int damage) {
  Actor flames{.type = Thing::CircleFlame, .game_flags = {Trait::Burns, Trait::NoThrust}};
  hurt(level, body, {.inflictor = &flames}, damage);
}

Terrain HexenRules::splash(Level& level, Actor& actor) const {
  const Terrain terrain = terrain_under(level, actor);
  if (!is_liquid(terrain) || actor.floor != level.sectors[actor.sector].floor ||
      is_any(actor, Thing::Leaf1, Thing::Leaf2, Thing::WaterDrop, Thing::SludgeChunk))
    return Terrain::Solid;

  const bool light = level.info(actor).mass < 10;
  if (!light) spray(level, actor, terrain);
  const auto ripple = [&](Thing type, Sound sound) {
    Actor& rings = spawn_on_floor(level, type, actor.position);
    if (light) rings.foot_clip += 12_fx;
    level.play_from(rings, sound);
  };
  if (terrain == Terrain::Water) ripple(Thing::WaterSplash, light ? Sound::Ambient10 : Sound::WaterSplash);
  if (terrain == Terrain::Sludge) ripple(Thing::SludgeSplash, Sound::SludgeGloop);
  if (terrain == Terrain::Lava) ripple(Thing::LavaSplash, Sound::LavaSizzle);
  if (!actor.player) return terrain;
  if (!light) make_noise(level, actor);
  if (terrain == Terrain::Lava && level.time % 32 != 0) burn_in_lava(level, actor, 5);
  return terrain;
}

}  // namespace mesquite::games::sector::hexen
