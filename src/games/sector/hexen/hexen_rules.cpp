#include "games/sector/hexen/hexen_rules.hpp"

#include <algorithm>

#include "games/sector/hexen/player/classes.hpp"
#include "games/sector/hexen/things/floors.hpp"
#include "games/sector/hexen/things/launching.hpp"
#include "games/sector/hexen/things/offshoots.hpp"
#include "games/sector/hexen/things/things.hpp"
#include "games/sector/hexen/world/specials.hpp"
#include "games/sector/hexen/world/tids.hpp"

namespace mesquite::games::sector::hexen {

bool HexenRules::use_line(Level& level, Actor& actor, LineId line, Side from) const {
  return from == Side::Front && activate_line(level, actor, line, from, Activation::Use);
}

void HexenRules::shoot_line(Level& level, Actor& shooter, LineId line) const {
  activate_line(level, shooter, line, Side::Front, Activation::Impact);
}

void HexenRules::after_spawning(Level& level, Actor& actor, Footing footing) const {
  if (footing == Footing::Given && actor.has(Trait::Bobs)) actor.z += actor.floor;
  wade(level, actor);
}

void HexenRules::before_removing(Level& level, const Actor& actor) const {
  if (actor.has(ActorFlag::CountsAsKill) && actor.has(ActorFlag::Corpse)) {
    auto& corpses = menagerie_of(level).corpses;
    if (auto* place = std::ranges::find(corpses, actor.id); place != corpses.end()) *place = {};
  }
  if (actor.tid != 0) delist(level, actor);
}

void HexenRules::list_remembered(const Level& level, std::vector<ActorId>& actors) const {
  const Menagerie& menagerie = static_cast<const PeopledLevel&>(level).menagerie;
  std::ranges::copy(menagerie.corpses, std::back_inserter(actors));
  std::ranges::copy(menagerie.poisoners.values, std::back_inserter(actors));
  actors.push_back(menagerie.last_aimed_at);
  list_remembered_by_world(level, actors);
}

Fate HexenRules::think(Level& level, OwnThinker thinker) const { return run_task(level, thinker); }

void HexenRules::explode_missile(Level& level, Actor& missile) const {
  rouse(level, missile);
  missile.halt();
  set_state(level, missile, level.info(missile).death_state);
  missile.flags.clear(ActorFlag::Missile);
  sound_explosion(level, missile);
}

bool HexenRules::draws_aim(const Level& level, const Actor& /*shooter*/, const Actor& other) const {
  return !other.player || !is_cooperative(level);
}

bool HexenRules::teleport(Level& level, Actor& actor, Point position, Angle facing) const {
  return teleport_to(level, actor, position, facing, Fog::With);
}

bool HexenRules::is_on_ice(const Level& level, const Actor& actor, SectorId /*started_in*/) const {
  return terrain_under(level, actor) == Terrain::Ice;
}

void HexenRules::growl(Level& level, Actor& monster) const {
  SoundId sound = level.info(monster).active_sound;
  if (monster.type == Thing::Bishop && chance(level, 128)) sound = level.info(monster).see_sound;
  if (monster.type == Thing::Pig) sound = nth(Sound::PigActive1, level.random.next() & 1);
  level.play({.sound = sound, .actor = monster.has(Trait::Boss) ? ActorId{} : monster.id});
}

raven::Gait HexenRules::gait(const Level& level, const Player& player) const { return class_info(level, player).gait; }

void HexenRules::use_artifact(Level& level, Player& player, int artifact) const {
  hexen::use_artifact(level, player, static_cast<Artifact>(artifact));
}

}  // namespace mesquite::games::sector::hexen
