#include "games/sector/heretic/things/motion.hpp"

#include "games/sector/heretic/heretic_rules.hpp"
#include "games/sector/heretic/things/debris.hpp"
#include "games/sector/motion/physics.hpp"
#include "games/sector/motion/sliding.hpp"
#include "games/sector/raven/momentum.hpp"
#include "games/sector/thinking.hpp"

namespace mesquite::games::sector::heretic {
namespace {

// A whirlwind bumps along this many times, counted in the same place as the tics to its next howl.
constexpr int whirlwind_bumps = 60;

// The dead player's head must not go, since they see through it.
void vanish_into_sky(Level& level, Actor& missile) {
  if (missile.type == Thing::BloodySkull) {
    missile.velocity = {};
    missile.climb = -1_fx;
  } else {
    remove(level, missile);
  }
}

void leave_smoke(Level& level, Actor& shot) {
  if (level.random.next() < 64) spawn(level, Thing::ClawSmoke, shot.position, std::max(shot.z - 8_fx, shot.floor));
}

// A player rides on pods and other players.
void stand_on(Level& level, Actor& rider, Actor& mount) {
  if (rider.climb < Fixed{}) {
    rider.game_flags.set(Trait::OnActor);
    rider.climb = {};
  }
  if (!mount.player && mount.type != Thing::Pod) return;
  rider.velocity = mount.velocity;
  if (mount.z >= mount.floor) return;
  rider.z += mount.floor - mount.z;
  if (mount.player) lag_eyes(level, level.players[mount.player], mount.floor - mount.z);
  mount.z = mount.floor;
}

void rise_or_fall(Level& level, Actor& actor) {
  if (actor.has(Trait::Bobs)) {
    // Its health is its phase.
    actor.z = actor.floor + raven::bob_offset(actor.health);
    actor.health = wrapping_add(actor.health, 1);
    return;
  }
  if (actor.z == actor.floor && !actor.climb) return;
  Actor* other = actor.has(Trait::PassesOverActors) ? raven::actor_in_the_way(level, actor) : nullptr;
  if (other == nullptr) {
    raven::move_vertically(level, actor);
  } else if (actor.player) {
    stand_on(level, actor, *other);
  }
}

}  // namespace

int take_actor_turn(Level& level, Actor& actor) {
  if (actor.has(Trait::Darts)) {
    if (raven::dart(level, actor, leave_smoke) && actor.tics != forever) raven::age_state(level, actor);
    return 0;
  }
  if (actor.velocity != Point{} || actor.has(ActorFlag::Charging)) raven::move_across(level, actor);
  if (!actor.removed) rise_or_fall(level, actor);
  if (actor.removed) return 0;
  if (actor.tics != forever) {
    raven::age_state(level, actor);
  } else if (level.mode.respawning_monsters && actor.has(ActorFlag::CountsAsKill)) {
    wait_to_respawn(level, actor);
  }
  return raven::is_still(actor) ? idle_turns(level, actor) : 0;
}

bool HereticRules::meet_obstacle(Level& level, Actor& actor, Point /*goal*/) const {
  if (actor.has(Trait::SlidesAlongWalls)) {
    slide(level, actor);
  } else if (!actor.has(ActorFlag::Missile)) {
    actor.velocity = {};
  } else if (probe_met_sky(level)) {
    vanish_into_sky(level, actor);
    return false;
  } else {
    explode_missile(level, actor);
  }
  return true;
}

bool HereticRules::is_on_ice(const Level& level, const Actor& /*actor*/, SectorId started_in) const {
  return level.sectors[started_in].special == ice_floor;
}

bool HereticRules::land(Level& level, Actor& actor) const {
  const ThingInfo& info = level.info(actor);
  if (actor.has(ActorFlag::Missile)) {
    actor.z = actor.floor;
    if (actor.has(Trait::Bounces)) {
      actor.climb = -actor.climb;
      set_state(level, actor, info.death_state);
    } else if (actor.type != Thing::FloorFire) {
      explode_missile(level, actor);
    }
    return false;
  }
  if (actor.z - actor.climb > actor.floor) splash(level, actor);
  actor.z = actor.floor;
  if (Player* player = level.player_of(actor);
      player != nullptr && actor.climb < -8 * gravity && !actor.has(Trait::Flying)) {
    player->eye_climb = actor.climb >> 3;
    player->centring = true;
    level.play_from(actor, Sound::Plroof);
  }
  actor.climb = std::max(actor.climb, Fixed{});
  if (actor.has(ActorFlag::Charging)) actor.climb = -actor.climb;
  if (info.crash_state == null_state || !actor.has(ActorFlag::Corpse)) return true;
  set_state(level, actor, info.crash_state);
  return false;
}

void HereticRules::bump_ceiling(Level& level, Actor& actor) const {
  if (actor.has(ActorFlag::Charging)) actor.climb = -actor.climb;
  if (!actor.has(ActorFlag::Missile)) return;
  if (level.has_sky(actor.sector)) {
    vanish_into_sky(level, actor);
  } else {
    explode_missile(level, actor);
  }
}

Terrain HereticRules::splash(Level& level, Actor& actor) const {
  // Not while it is held up by the edge of a bank.
  const Terrain terrain =
      actor.floor == level.sectors[actor.sector].floor ? level.terrain_of(actor.sector) : Terrain::Solid;
  const auto stir = [&](Thing ripple, Thing drop) -> Actor& {
    spawn_on_floor(level, ripple, actor.position);
    return spawn_on_floor(level, drop, actor.position);
  };
  if (terrain == Terrain::Water) {
    Actor& drop = toss(level, stir(Thing::SplashBase, Thing::Splash), 8, 2_fx, 8);
    drop.target = actor.id;
    level.play_from(drop, Sound::Gloop);
  } else if (terrain == Terrain::Sludge) {
    toss(level, stir(Thing::SludgeSplash, Thing::SludgeChunk), 8, 1_fx, 8).target = actor.id;
  } else if (terrain == Terrain::Lava) {
    Actor& smoke = stir(Thing::LavaSplash, Thing::LavaSmoke);
    smoke.climb = 1_fx + Fixed{level.random.next() << 7};
    level.play_from(smoke, Sound::Burn);
  }
  return terrain;
}

void HereticRules::explode_missile(Level& level, Actor& missile) const {
  if (missile.type == Thing::Whirlwind) {
    missile.memory[1] = wrapping_add(missile.memory[1], 1);
    if (missile.memory[1] < whirlwind_bumps) return;
  }
  Rules::explode_missile(level, missile);
}

}  // namespace mesquite::games::sector::heretic
