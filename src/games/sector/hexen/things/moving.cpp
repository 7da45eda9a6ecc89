// Whether a move is allowed, and what it does to the lines that it pushes or crosses.
#include "games/sector/hexen/hexen_rules.hpp"
#include "games/sector/hexen/things/damage.hpp"
#include "games/sector/hexen/things/floors.hpp"
#include "games/sector/hexen/things/offshoots.hpp"
#include "games/sector/hexen/world/specials.hpp"
#include "games/sector/movers/planes.hpp"
#include "games/sector/raven/momentum.hpp"

namespace mesquite::games::sector::hexen {
namespace {

enum class Verdict : std::uint8_t { Fits, Bumps, Balks };

void push_line(Level& level, Actor& actor, LineId line, Side side) {
  if (level.line_specials[line] == 0) return;
  if (actor.has(Trait::PushesLines)) {
    activate_line(level, actor, line, side, Activation::Push);
  } else if (actor.has(Trait::StrikesLines)) {
    activate_line(level, actor, line, side, Activation::Impact);
  }
}

void bruise_if_blasted(Level& level, Actor& actor) {
  if (actor.has(Trait::Blasted)) hurt(level, actor, {}, level.info(actor).mass >> 5);
}

// No line has been tested then, so a player can pass through a wall by stepping onto something. Demos depend on it.
bool steps_onto_blocker(const Level& level, const Actor& actor) {
  const Probe& probe = level.scratch.probe;
  const Actor* blocker = level.find(probe.blocker);
  if (blocker == nullptr || blocker->player || !actor.player) return false;
  const Fixed ceiling = std::min(level.sectors[blocker->sector].ceiling, probe.ceiling);
  return blocker->top() - actor.z <= max_step && ceiling - blocker->top() >= actor.height;
}

Verdict judge_heights(Level& level, Actor& actor) {
  Probe& probe = level.scratch.probe;
  if (probe.ceiling - probe.floor < actor.height) return Verdict::Bumps;
  probe.fits_at_another_height = true;
  const bool free = actor.has(ActorFlag::Teleporting);
  if (actor.has(Trait::Flying)) {
    if (raven::is_deflected(probe, actor)) return Verdict::Bumps;
  } else if (probe.ceiling - actor.z < actor.height && !free && actor.type != Thing::CeilingLightning) {
    return Verdict::Bumps;
  }
  if (probe.floor - actor.z > max_step && !free && !is_any(actor, Thing::MaulotaurFloorFire, Thing::FloorLightning))
    return Verdict::Bumps;
  const bool drops = actor.flags.has_any({ActorFlag::DropsOffLedges, ActorFlag::Floats}) || actor.has(Trait::Blasted);
  if (!drops && probe.floor - probe.lowest_floor > max_step) return Verdict::Balks;
  if (!actor.has(Trait::KeepsToItsFlat)) return Verdict::Fits;
  const bool same_flat = level.sectors[probe.sector].floor_flat == level.sectors[actor.sector].floor_flat;
  return same_flat && probe.floor == actor.z ? Verdict::Fits : Verdict::Balks;
}

// Last found first. A special may start a probe of its own, and leave the list shorter.
void push_touched_lines(Level& level, Actor& actor) {
  bruise_if_blasted(level, prober(level));
  const std::vector<LineId>& lines = level.scratch.probe.special_lines;
  if (lines.empty()) return;
  for (const LineId line : std::vector(lines.rbegin(), lines.rend()))
    push_line(level, actor, line, side_of_line(actor.position, level.wall(line).segment));
}

}  // namespace

bool HexenRules::try_move(Level& level, Actor& actor, Point position) const {
  Probe& probe = level.scratch.probe;
  probe.fits_at_another_height = false;
  const SectorId sector = begin_probe(level, actor, position);
  Verdict verdict = Verdict::Bumps;
  if (is_clear(level, actor) || steps_onto_blocker(level, actor))
    verdict = actor.has(ActorFlag::NoClip) ? Verdict::Fits : judge_heights(level, actor);
  const bool meets_lines = !actor.flags.has_any({ActorFlag::Teleporting, ActorFlag::NoClip});
  if (verdict == Verdict::Bumps && meets_lines) push_touched_lines(level, actor);
  if (verdict != Verdict::Fits) return false;
  if (actor.removed) return true;

  const Point from = actor.position;
  settle(level, actor, position, sector);
  actor.floor_flat = level.sectors[probe.sector].floor_flat;
  wade(level, actor);
  if (meets_lines) trigger_crossed_lines(level, actor, from);
  return true;
}

bool HexenRules::is_stopped_by(Level& level, Actor& actor, LineId line) const {
  if (!Rules::is_stopped_by(level, actor, line)) return false;
  bruise_if_blasted(level, actor);
  const Wall& wall = level.wall(line);
  if (!wall.back || wall.flags.has(LineFlag::Blocking)) push_line(level, prober(level), line, Side::Front);
  return true;
}

void HexenRules::cross_line(Level& level, Actor& actor, LineId line, Side from) const {
  if (level.line_specials[line] == 0) return;
  if (actor.player) {
    activate_line(level, actor, line, from, Activation::PlayerCross);
  } else if (actor.has(Trait::CrossesAsMonster)) {
    activate_line(level, actor, line, from, Activation::MonsterCross);
  } else if (actor.has(Trait::CrossesAsMissile)) {
    activate_line(level, actor, line, from, Activation::MissileCross);
  }
}

bool HexenRules::walk(Level& level, Actor& monster) const {
  return monster.has(Trait::Blasted) || RavenRules::walk(level, monster);
}

// A floor that drops fast leaves it to fall.
void HexenRules::follow_floor(Level& /*level*/, Actor& actor) const {
  if (actor.z - actor.floor < 9_fx || actor.has(ActorFlag::NoGravity)) actor.z = actor.floor;
}

void HexenRules::squeeze(Level& level, Actor& actor) const {
  const bool is_corpse = actor.has(ActorFlag::Corpse) && actor.health <= 0;
  const bool bleeds = !actor.has(ActorFlag::NoBlood);
  if (is_corpse ? !bleeds && !actor.player : actor.has(Trait::DroppedItem)) {
    remove(level, actor);
  } else if (is_corpse) {
    if (actor.state == State::Gibs1) return;
    set_state(level, actor, State::Gibs1);
    actor.height = actor.radius = {};
    level.play_from(actor, Sound::PlayerFallingSplat);
  } else if (actor.has(ActorFlag::Shootable) && resist_squeeze(level, actor)) {
    if (!actor.has(ActorFlag::NoBlood) && !actor.has(Trait::Invulnerable)) spurt_blood(level, actor);
  }
}

}  // namespace mesquite::games::sector::hexen
