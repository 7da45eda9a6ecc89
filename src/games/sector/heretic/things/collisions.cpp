// What stops a move in Heretic: things have tops, pods can be pushed, and some missiles go through what they hit.
#include "games/sector/heretic/heretic_rules.hpp"
#include "games/sector/heretic/things/debris.hpp"
#include "games/sector/motion/collision.hpp"
#include "games/sector/motion/teleport.hpp"
#include "games/sector/raven/momentum.hpp"
#include "games/sector/senses/path.hpp"

namespace mesquite::games::sector::heretic {
namespace {

void wade(const Level& level, Actor& actor) {
  actor.foot_clip =
      actor.has(Trait::Wades) && is_liquid(level.terrain_of(actor.sector)) ? raven::wading_depth : Fixed{};
}

int impact_damage(Level& level, const Actor& actor) { return wrapping_multiply(level.random.roll(8), actor.damage); }

// These never pass over each other.
bool keeps_apart(const Actor& actor) { return actor.type == Thing::Gargoyle || actor.type == Thing::Disciple; }

void rip(Level& level, Actor& missile, Actor& victim) {
  if (!victim.has(ActorFlag::NoBlood)) {
    const Point position = missile.position + spread_x_first(level, 12);
    Actor& blood = spawn(level, Thing::Blood, position, missile.z + spread(level, 12));
    blood.flags.set(ActorFlag::NoGravity);
    blood.velocity = halved(missile.velocity);
    blood.tics += level.random.next() & 3;
  }
  level.play_from(missile, Sound::Ripslop);
  const int damage = wrapping_multiply((level.random.next() & 3) + 2, missile.damage);
  level.rules->damage(level, victim, {&missile, level.find(missile.target)}, damage);
  raven::shove(level, prober(level), victim);
  level.scratch.probe.special_lines.clear();
}

bool missile_passes(Level& level, Actor& missile, Actor& other) {
  if ((other.has(ActorFlag::Fuzzy) && missile.has(Trait::PassesGhosts)) || !heights_overlap(missile, other))
    return true;
  Actor* shooter = level.find(missile.target);
  if (shooter == &other) return true;
  if (shooter != nullptr && shooter->type == other.type && other.type != Thing::Player) return false;
  if (!other.has(ActorFlag::Shootable)) return !other.has(ActorFlag::Solid);
  if (missile.has(Trait::Rips)) {
    rip(level, missile, other);
    return true;
  }
  if (const int damage = impact_damage(level, missile); damage != 0) {
    splatter(level, other, missile.position, missile.z);
    level.rules->damage(level, other, {&missile, shooter}, damage);
  }
  return false;
}

// A player's missile works the lines that it strikes, as a bullet would.
void strike_lines(Level& level, const Actor& missile) {
  Actor* shooter = missile.has(ActorFlag::Missile) ? level.find(missile.target) : nullptr;
  if (shooter == nullptr || !shooter->player) return;
  const std::vector<LineId>& lines = level.scratch.probe.special_lines;
  for (std::size_t left = lines.size(); left > 0; --left) level.rules->shoot_line(level, *shooter, lines[left - 1]);
}

bool heights_allow(Level& level, Actor& actor) {
  Probe& probe = level.scratch.probe;
  const auto strikes = [&] {
    strike_lines(level, actor);
    return false;
  };
  if (probe.ceiling - probe.floor < actor.height) return strikes();
  probe.fits_at_another_height = true;
  const bool keeps_height = !actor.has(ActorFlag::Teleporting);
  if (actor.has(Trait::Flying)) {
    if (raven::is_deflected(probe, actor)) return false;
  } else if (keeps_height && probe.ceiling - actor.z < actor.height) {
    return strikes();
  }
  if (keeps_height && probe.floor - actor.z > max_step && actor.type != Thing::FloorFire) return strikes();
  if (probe.floor > actor.z) strike_lines(level, actor);
  return actor.flags.has_any({ActorFlag::DropsOffLedges, ActorFlag::Floats}) ||
         probe.floor - probe.lowest_floor <= max_step;
}

}  // namespace

bool HereticRules::try_move(Level& level, Actor& actor, Point position) const {
  level.scratch.probe.fits_at_another_height = false;
  const SectorId sector = begin_probe(level, actor, position);
  if (!is_clear(level, actor)) {
    strike_lines(level, actor);
    return false;
  }
  if (!actor.has(ActorFlag::NoClip) && !heights_allow(level, actor)) return false;

  const Point from = actor.position;
  settle(level, actor, position, sector);
  wade(level, actor);
  if (!actor.has(ActorFlag::Teleporting)) trigger_crossed_lines(level, actor, from);
  return true;
}

bool HereticRules::passes_actor(Level& level, Actor& actor, Actor& other) const {
  if (actor.has(Trait::PassesOverActors)) {
    if (keeps_apart(actor) && keeps_apart(other)) return false;
    if (!heights_overlap(actor, other) && !other.has(ActorFlag::Pickup)) return true;
  }
  if (actor.has(ActorFlag::Charging)) {
    damage(level, other, {&actor, &actor}, impact_damage(level, actor));
    raven::end_charge(level, prober(level));
    return false;
  }
  if (actor.has(ActorFlag::Missile)) return missile_passes(level, actor, other);
  raven::shove(level, actor, other);
  const bool solid = other.has(ActorFlag::Solid);
  if (other.has(ActorFlag::Pickup) && actor.has(ActorFlag::PicksUp)) touch_pickup(level, actor, other);
  return !solid;
}

bool HereticRules::is_stopped_by(Level& level, Actor& actor, LineId line) const {
  const Wall& wall = level.wall(line);
  if (!wall.back && actor.has(ActorFlag::Missile) && level.line_specials[line] != 0)
    level.scratch.probe.special_lines.push_back(line);
  if (wall.back && actor.type == Thing::Pod) return wall.flags.has(LineFlag::Blocking);
  return Rules::is_stopped_by(level, actor, line);
}

// Missiles go too, and fly on.
bool HereticRules::teleport(Level& level, Actor& actor, Point position, Angle facing) const {
  const Point from = actor.position;
  const Fixed from_z = actor.z;
  const bool airborne = actor.z != actor.floor;
  if (actor.has(Trait::NeverTeleports) || !raven::carry(level, actor, position)) return false;

  const bool is_missile = actor.has(ActorFlag::Missile);
  const Fixed drop = is_missile ? level.conventions().fog_height : Fixed{};
  spawn_fog(level, from, from_z - drop);
  spawn_fog(level, end_of_ray(position, facing, 20_fx), actor.z - drop);
  if (Player* player = level.player_of(actor)) {
    if (!airborne || player->powers[Power::Flight] == 0) player->pitch = 0;
    if (!has_tome(*player)) actor.reaction_time = dazed_tics;
  }
  wade(level, actor);
  actor.angle = facing;
  if (is_missile) {
    set_course(level, actor, facing);
  } else {
    actor.halt();
  }
  return true;
}

void HereticRules::after_spawning(Level& level, Actor& actor, Footing /*footing*/) const { wade(level, actor); }

}  // namespace mesquite::games::sector::heretic
