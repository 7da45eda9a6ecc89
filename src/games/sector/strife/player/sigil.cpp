// The Sigil's five attacks, which the player and the spectres who guard its pieces both make.

#include <utility>

#include "games/sector/lifecycle.hpp"
#include "games/sector/strife/tables/actions.hpp"
#include "games/sector/strife/things/damage.hpp"
#include "games/sector/strife/things/effects.hpp"
#include "games/sector/strife/things/shooting.hpp"

namespace mesquite::games::sector::strife {
namespace {

constexpr Fixed lightning_speed = 18_fx;

Actor& command(Actor& storm, const Actor& caster, int allegiance) {
  storm.target = caster.id;
  storm.health = allegiance;
  return storm;
}

void strike_down(Level& level, const Actor& storm, ThingTypeId type, Point position) {
  Actor& lightning = spawn_on_ceiling(level, type, position);
  lightning.climb = -lightning_speed;
  lightning.target = storm.target;
  lightning.health = storm.health;
}

// Over the half circle in front.
void fan_out(Level& level, Actor& caster, int allegiance) {
  caster.angle -= 90_deg;
  for (int ball = 0; ball < 20; ++ball) {
    caster.angle += 90_deg / 10;
    Actor& missile = lob(level, caster, Thing::SigilBall);
    missile.health = allegiance;
    missile.z = caster.z + 32_fx;
  }
  caster.angle -= 90_deg;
}

void cast(Level& level, Actor& spectre, ThingTypeId type) {
  const Actor* target = level.find(spectre.target);
  if (target == nullptr) return;
  Actor& missile = launch_towards(level, spectre, *target, type);
  missile.health = cast_by_spectre;
  missile.tracer = target->id;
}

Actor& cast_from_hand(World& world, ThingTypeId type) {
  Actor& missile = launch_from_hand(world, world.body(), type);
  missile.health = cast_by_player;
  return missile;
}

// Over a target, or else sweeping ahead.
void call_storm(World& world) {
  Actor& body = world.body();
  if (const Actor* target = pick_target(world, body).target) {
    command(spawn_on_floor(world, Thing::Storm, target->position), body, cast_by_player);
  } else {
    command(spawn(world, Thing::Storm, body.position, body.z), body, cast_by_player).velocity =
        polar(28_fx, body.angle);
  }
}

void send_seeker(World& world) {
  const Actor* target = pick_target(world, world.body()).target;
  Actor& seeker = cast_from_hand(world, Thing::SigilSeeker);
  if (target != nullptr) {
    seeker.tracer = target->id;
  } else {
    seeker.velocity += polar({world.info(seeker).speed}, world.body().angle);
  }
}

// The original takes the pitch for an angle, which all but cancels it. Demos depend on what is left.
void send_blast(World& world) {
  const bool is_aimed = auto_aim(world, world.body(), world.body().angle).target != nullptr;
  Actor& blast = cast_from_hand(world, Thing::SigilBlast);
  if (!is_aimed) blast.climb += sine(Angle::from_signed(world.player().pitch)) * Fixed{world.info(blast).speed};
}

}  // namespace

void cast_storm(Level& level, Actor& actor) {
  if (const Actor* target = level.find(actor.target))
    command(spawn_on_floor(level, Thing::Storm, target->position), actor, cast_by_spectre);
}

void cast_bolt(Level& level, Actor& actor) { cast(level, actor, Thing::SigilOffshoot); }
void cast_seeker(Level& level, Actor& actor) { cast(level, actor, Thing::SpectreSeeker); }
void cast_blast(Level& level, Actor& actor) { cast(level, actor, Thing::SpectreBlast); }

void cast_fan(Level& level, Actor& actor) {
  if (!actor.target) return;
  Actor& lightning = spawn(level, Thing::RightLightning, actor.position, actor.z + 32_fx);
  lightning.climb = -lightning_speed;
  lightning.target = actor.id;
  lightning.health = cast_by_spectre;
  fan_out(level, actor, cast_by_spectre);
}

// The original's choice is out by one, so the Entity sometimes does nothing and never uses the fifth piece.
void entity_attack(Level& level, Actor& actor) {
  constexpr std::array<ActorAction*, 5> attacks{cast_storm, nullptr, cast_bolt, cast_fan, cast_seeker};
  if (ActorAction* attack = attacks[level.random.next() % attacks.size()]) attack(level, actor);
}

void rain_lightning(Level& level, Actor& actor) {
  actor.velocity += random_drift(level, 3);
  const Point offset = random_drift(level, 3);
  strike_down(level, actor, Thing::LeftLightning, actor.position + Point{offset.x * 50, offset.y * 50});
  strike_down(level, actor, Thing::RightLightning, actor.position);
}

void branch_lightning(Level& level, Actor& actor) {
  for (const Angle turn : {90_deg, 180_deg, 90_deg}) {
    actor.angle += turn;
    lob(level, actor, Thing::SigilOffshoot);
  }
}

void trail_lightning(Level& level, Actor& actor) {
  Actor& trail = spawn(level, Thing::SigilTrail, actor.position - actor.velocity, actor.z);
  trail.angle = actor.angle;
  trail.health = actor.health;
}

void charge_sigil(Level& level, Player& player, WeaponLayer& /*layer*/) {
  level.play_from(level.body_of(player), Sound::Siglup);
  player.extra_light = 2;
}

// The player sees any light below zero in negative.
void sigil_shock(Level& /*level*/, Player& player, WeaponLayer& /*layer*/) { player.extra_light = -3; }

// It feeds on its wielder, through any armour.
void fire_sigil(Level& level, Player& player, WeaponLayer& /*layer*/) {
  World& world = world_of(level);
  Actor& body = world.body();
  const int armour_class = std::exchange(player.armour_class, 0);
  world.rules->damage(world, body, {.inflictor = &body}, 4 * (world.hero.sigil_grade + 1));
  player.armour_class = armour_class;
  world.play_from(body, Sound::Siglup);
  switch (world.hero.sigil_grade) {
    case 0: call_storm(world); break;
    case 1: cast_from_hand(world, Thing::SigilBolt); break;
    case 2: fan_out(world, body, cast_by_player); break;
    case 3: send_seeker(world); break;
    default: send_blast(world); break;
  }
}

}  // namespace mesquite::games::sector::strife
