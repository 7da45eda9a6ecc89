#include "games/sector/strife/things/movement.hpp"

#include <utility>

#include "games/sector/lifecycle.hpp"
#include "games/sector/map/cells.hpp"
#include "games/sector/motion/collision.hpp"
#include "games/sector/motion/missiles.hpp"
#include "games/sector/motion/physics.hpp"
#include "games/sector/motion/sliding.hpp"
#include "games/sector/motion/walking.hpp"
#include "games/sector/strife/strife_world.hpp"
#include "games/sector/thinking.hpp"

namespace mesquite::games::sector::strife {
namespace {

constexpr Fixed wading_depth = 10_fx;
constexpr Fixed railing_height = 32_fx;
constexpr Fixed highest_ledge = 32_fx;
constexpr Fixed air_friction{0xfff0};
constexpr Fixed safe_fall = 20_fx;
constexpr int fall_per_damage = 25000;

// Rogue's flags of a line.
constexpr LineFlag railing{0x200};
constexpr LineFlag blocks_floaters{0x400};

// True if it stands in liquid.
bool wade(const Level& level, Actor& actor) {
  const bool wades = actor.z <= level.sectors[actor.sector].floor && is_liquid(level.terrain_of(actor.sector));
  actor.foot_clip = wades ? wading_depth : Fixed{};
  return wades;
}

Fixed highest_step(const Level& level, const Actor& actor) {
  if (actor.has(ActorFlag::Missile)) return 4_fx;
  const bool is_machine = actor.has(ActorFlag::NoBlood);
  return is_machine ? max_step : level.conventions().step_height;
}

bool heights_allow(Level& level, const Actor& actor) {
  Probe& probe = level.scratch.probe;
  if (probe.ceiling - probe.floor < actor.height) return false;
  probe.fits_at_another_height = true;
  if (probe.ceiling < actor.top() || probe.floor - actor.z > highest_step(level, actor)) return false;
  return actor.flags.has_any({ActorFlag::DropsOffLedges, ActorFlag::Floats}) ||
         probe.floor - probe.lowest_floor <= highest_ledge;
}

bool missile_passes(Level& level, Actor& missile, Actor& other) {
  Actor* shooter = level.find(missile.target);
  if (shooter == &other) return true;
  if (shooter != nullptr && shooter->type == other.type && other.type != Thing::Player) return false;
  if (!other.has(ActorFlag::Shootable)) return !other.has(ActorFlag::Solid);
  if (other.has(Trait::Spectral) && !missile.has(Trait::Spectral)) return true;
  level.rules->damage(level, other, {&missile, shooter}, level.random.roll(4) * level.info(missile).damage);
  return false;
}

// The line that stopped the last probe. If heights did, the original takes whichever line it looked at last.
LineId last_line_probed(Level& level) {
  const Probe& probe = level.scratch.probe;
  LineId last;
  if (probe.blocker) return last;
  all_cells_in(level.grid, level.grid.cells_near(probe.box), [&](CellId cell) {
    return std::ranges::all_of(level.layout->lines_in(cell), [&](LineId line) {
      last = line;
      const Segment& segment = level.wall(line).segment;
      return !overlap(probe.box, bounds_of(segment)) || !cuts(segment, probe.box) ||
             !level.rules->is_stopped_by(level, prober(level), line);
    });
  });
  return last;
}

void strike_obstacle(Level& level, Actor& missile) {
  if (const LineId line = last_line_probed(level)) level.rules->shoot_line(level, missile, line);
  if (const auto& lines = level.scratch.probe.special_lines; !lines.empty())
    level.rules->shoot_line(level, missile, lines.back());
  probe_met_sky(level) ? remove(level, missile) : explode_missile(level, missile);
}

// It turns north or south if it could mirror what is left of its move. With none left it nearly always can, so a
// grenade drops at the foot of a wall that runs north.
void rebound(Level& level, Actor& actor, Point left) {
  actor.velocity = {actor.velocity.x >> 3, actor.velocity.y >> 3};
  Fixed& turned = try_move(level, actor, actor.position + Point{-left.x, left.y}) ? actor.velocity.y : actor.velocity.x;
  turned = -turned;
}

// False if it goes no further this tic.
bool advance(Level& level, Actor& actor, Point step, Point left) {
  if (try_move(level, actor, actor.position + step)) return true;
  if (actor.player) {
    slide(level, actor);
  } else if (actor.has(Trait::Bounces)) {
    rebound(level, actor, left);
    return false;
  } else if (actor.has(ActorFlag::Missile)) {
    strike_obstacle(level, actor);
  } else {
    actor.velocity = {};
  }
  return !actor.removed;
}

void travel(Level& level, Actor& actor) {
  bool is_first = true;
  move_in_steps(actor, [&](Point step) {
    const bool is_half = std::exchange(is_first, false) && step != actor.velocity;
    return advance(level, actor, step, is_half ? halved(actor.velocity) : Point{});
  });
  if (actor.removed) return;
  wade(level, actor);
  if (actor.player && world_of(level).hero.stealth_boots) actor.velocity = {};
  if (actor.has(ActorFlag::Missile) || actor.has(Trait::Bounces)) return;
  if (actor.z > actor.floor) {
    if (actor.player) actor.velocity = {actor.velocity.x * air_friction, actor.velocity.y * air_friction};
  } else if (slow_down(level, actor, friction) && actor.player) {
    stop_running(level, level.players[actor.player], State::PlayerRun1, State::Player);
  }
}

// Another actor in the way becomes its floor or its ceiling, until it next moves across.
void rise_or_sink(Level& level, Actor& actor) {
  const Fixed before = actor.z;
  actor.z += actor.climb;
  if (actor.has(ActorFlag::NoClip)) return;
  level.scratch.probe.mover = actor.id;
  const CellRange cells = level.grid.cells_near(box_around(actor.position, actor.radius), assumed_radius);
  const bool is_free = all_actors_in(level, cells, [&](Actor& other) {
    return !would_touch(actor, actor.position, other) || !other.flags.has_any(tangible) ||
           level.rules->passes_actor(level, actor, other);
  });
  if (is_free) return;
  // A victim that wakes and steps takes the test over, and is put at this height instead. Demos depend on it.
  prober(level).z = before;
  if (actor.climb >= Fixed{}) {
    actor.ceiling = actor.top();
  } else {
    actor.floor = actor.z;
  }
}

// Each bounce also halves a grenade's fuse.
void bounce(Actor& actor) {
  actor.climb = -actor.climb >> 1;
  actor.reaction_time >>= 1;
}

void land(Level& level, Actor& actor) {
  if (actor.has(Trait::Bounces)) {
    bounce(actor);
    if (wade(level, actor)) actor.game_flags.clear(Trait::Bounces);
  }
  if (Player* player = level.player_of(actor); player != nullptr && actor.climb < -8 * gravity) {
    player->eye_climb = actor.climb >> 3;
    player->centring = true;
    if (actor.climb < -safe_fall)
      level.rules->damage(level, actor, {.culprit = &actor}, actor.climb.raw / -fall_per_damage);
    level.play_from(actor, Sound::Oof);
  }
  actor.climb = std::max(actor.climb, Fixed{});
  actor.z = actor.floor;
}

bool bursts_on_impact(const Actor& actor) {
  return actor.has(ActorFlag::Missile) && !actor.has(ActorFlag::NoClip) && !actor.has(Trait::Bounces);
}

void bump_ceiling(Level& level, Actor& actor) {
  if (actor.has(Trait::Bounces)) bounce(actor);
  actor.climb = std::min(actor.climb, Fixed{});
  actor.z = actor.ceiling - actor.height;
  if (bursts_on_impact(actor)) level.has_sky(actor.sector) ? remove(level, actor) : explode_missile(level, actor);
}

void change_height(Level& level, Actor& actor) {
  if (actor.player && actor.z < actor.floor) lag_eyes(level, level.players[actor.player], actor.floor - actor.z);
  rise_or_sink(level, actor);
  // Its climb is spent, which leaves a floater's wish to be level with its target.
  const Fixed climb = std::exchange(actor.climb, {});
  actor.z = next_height(level, actor);
  actor.climb = climb;
  if (actor.z <= actor.floor) {
    land(level, actor);
    if (bursts_on_impact(actor)) explode_missile(level, actor);
  } else {
    if (!actor.has(ActorFlag::NoGravity)) pull_down(actor, gravity);
    if (actor.top() > actor.ceiling) bump_ceiling(level, actor);
  }
  if (!actor.removed && wade(level, actor)) level.play_from(actor, Sound::Wsplsh);
}

// A corpse lies longer than Doom's before it may respawn. One that never may draws its lot all the same.
void lie_in_wait(Level& level, Actor& corpse) {
  const bool is_due = corpse.steps_left >= 16 * tics_per_second - 1;
  if (!is_due) {
    ++corpse.steps_left;
  } else if (!corpse.has(ActorFlag::NotInDeathmatch)) {
    wait_to_respawn(level, corpse);
  } else if (level.time % 32 == 0) {
    level.random.next();
  }
}

bool keeps_height(const Actor& actor) {
  return !actor.climb && (actor.z == actor.floor || actor.has(ActorFlag::NoGravity));
}

}  // namespace

int take_turn(Level& level, Actor& actor) {
  if (actor.velocity != Point{}) travel(level, actor);
  if (!actor.removed && !keeps_height(actor)) change_height(level, actor);
  if (actor.removed) return 0;
  if (actor.tics != forever) {
    if (count_down(actor.tics)) set_state(level, actor, level.definitions->states[actor.state].next);
  } else if (level.mode.respawning_monsters && actor.has(ActorFlag::CountsAsKill)) {
    lie_in_wait(level, actor);
  }
  return actor.velocity == Point{} && keeps_height(actor) ? idle_turns(level, actor) : 0;
}

void drift(const Level& level, Actor& actor) {
  const int digits = level.layout->rooms[actor.sector].tag - 100;
  actor.velocity += polar(1_fx / 16 * (digits % 10), 45_deg * (digits / 10));
}

void send_to(Level& level, Actor& actor, StateId state) {
  rouse(level, actor);
  set_state(level, actor, state);
}

// Even on the hardest skill, since grenades and flames count their lives in it.
void StrifeRules::after_spawning(Level& level, Actor& actor, Footing footing) const {
  actor.reaction_time = level.info(actor).reaction_time;
  if (footing == Footing::Floor) wade(level, actor);
}

bool StrifeRules::try_move(Level& level, Actor& actor, Point position) const {
  level.scratch.probe.fits_at_another_height = false;
  const SectorId sector = begin_probe(level, actor, position);
  if (!is_clear(level, actor) || (!actor.has(ActorFlag::NoClip) && !heights_allow(level, actor))) return false;
  const Point from = actor.position;
  settle(level, actor, position, sector);
  trigger_crossed_lines(level, actor, from);
  return true;
}

bool StrifeRules::passes_actor(Level& level, Actor& actor, Actor& other) const {
  if (!heights_overlap(actor, other)) return true;
  if (actor.has(ActorFlag::Missile)) return missile_passes(level, actor, other);
  const bool solid = other.has(ActorFlag::Solid);
  if (other.has(ActorFlag::Pickup) && actor.player) touch_pickup(level, actor, other);
  return !solid;
}

bool StrifeRules::is_stopped_by(Level& level, Actor& actor, LineId line) const {
  const Wall& wall = level.wall(line);
  if (!wall.back) return true;
  if (actor.has(ActorFlag::Missile)) return false;
  const bool vaults = wall.flags.has(railing) && actor.z >= level.scratch.probe.floor + railing_height;
  if (wall.flags.has(LineFlag::Blocking) && !vaults) return true;
  if (actor.has(ActorFlag::Floats)) return wall.flags.has(blocks_floaters);
  return !actor.player && wall.flags.has(LineFlag::BlocksMonsters);
}

bool StrifeRules::may_stomp(const Level& /*level*/, const Actor& actor, const Actor& other) const {
  return actor.player || other.player;
}

// A walker is not held to the floor, but falls to it.
bool StrifeRules::walk(Level& level, Actor& monster) const {
  const Step step = take_step(level, monster);
  if (step == Step::Taken) wade(level, monster);
  return step != Step::Blocked;
}

}  // namespace mesquite::games::sector::strife
