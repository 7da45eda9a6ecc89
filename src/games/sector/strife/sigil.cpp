// The Sigil's five attacks, which the player and the spectres who guard its pieces both make.
#include "games/sector/lifecycle.hpp"
#include "games/sector/strife/actions.hpp"
#include "games/sector/strife/damage.hpp"
#include "games/sector/strife/shooting.hpp"

namespace mesquite::games::sector::strife {
namespace {

constexpr Fixed lightning_speed = 18_fx;

// From -3 to 3.
int waver(Level& level) {
  const int first = level.random.next() & 3;
  return first - (level.random.next() & 3);
}

Actor& start_storm(Level& level, const Actor& caster, Point position, int allegiance) {
  Actor& storm = spawn_on_floor(level, Thing::Storm, position);
  storm.target = caster.id;
  storm.health = allegiance;
  return storm;
}

void strike_down(Level& level, const Actor& storm, ThingTypeId type, Point position) {
  Actor& lightning = spawn(level, type, position, {});
  lightning.z = lightning.ceiling - lightning.height;
  lightning.climb = -lightning_speed;
  lightning.target = storm.target;
  lightning.health = storm.health;
}

// Over the half circle in front.
void fan_out(Level& level, Actor& caster, int allegiance) {
  for (int ball = 1; ball <= 20; ++ball) {
    Actor& missile = lob(level, caster, {Thing::SigilBall, caster.angle - 90_deg + 9_deg * ball});
    missile.health = allegiance;
    missile.z = caster.z + 32_fx;
  }
}

void cast(Level& level, Actor& spectre, ThingTypeId type) {
  const Actor* target = level.find(spectre.target);
  if (target == nullptr) return;
  Actor& missile = launch_towards(level, spectre, *target, {type, bearing(spectre.position, target->position)});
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
  const Actor* target = pick_target(world, body).target;
  Actor& storm = start_storm(world, body, (target != nullptr ? *target : body).position, cast_by_player);
  if (target == nullptr) storm.velocity = polar(28_fx, body.angle);
}

void send_seeker(World& world) {
  const Actor* target = pick_target(world, world.body()).target;
  Actor& seeker = cast_from_hand(world, Thing::SigilSeeker);
  if (target != nullptr) {
    seeker.tracer = target->id;
  } else {
    seeker.velocity += seeker.velocity;
  }
}

}  // namespace

void cast_storm(Level& level, Actor& actor) {
  if (const Actor* target = level.find(actor.target))
    start_storm(level, actor, target->position, cast_by_spectre);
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
  actor.velocity += Point{1_fx * waver(level), 1_fx * waver(level)};
  strike_down(level, actor, Thing::LeftLightning, actor.position + Point{50_fx * waver(level), 50_fx * waver(level)});
  strike_down(level, actor, Thing::RightLightning, actor.position);
}

void branch_lightning(Level& level, Actor& actor) {
  for (const Angle turn : {90_deg, -90_deg, 0_deg}) lob(level, actor, {Thing::SigilOffshoot, actor.angle + turn});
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
    default: cast_from_hand(world, Thing::SigilBlast); break;
  }
}

}  // namespace mesquite::games::sector::strife
