#include "games/sector/motion/collision.hpp"

#include "games/sector/lifecycle.hpp"
#include "games/sector/map/cells.hpp"
#include "games/sector/movers/planes.hpp"

namespace mesquite::games::sector {
namespace {

// The original's list of special lines had this many places.
constexpr std::size_t special_line_places = 8;
// On this map monsters, too, kill what they land on.
constexpr int boss_map = 30;
constexpr int stomp_damage = 10000;
// The last is Strife's, which stops only what floats.
constexpr Flags<LineFlag> barriers{LineFlag::Blocking, LineFlag::BlocksMonsters, LineFlag{0x400}};

int impact_damage(Level& level, const Actor& actor) {
  return wrapping_multiply(level.random.roll(8), level.info(actor).damage);
}

void slam(Level& level, Actor& charger, Actor& victim) {
  level.rules->damage(level, victim, {&charger, &charger}, impact_damage(level, charger));
  stop_charging(level, prober(level));
}

bool missile_passes(Level& level, Actor& missile, Actor& other) {
  if (!heights_overlap(missile, other)) return true;
  Actor* shooter = level.find(missile.target);
  if (shooter == &other) return true;
  const bool same_kind = shooter != nullptr && (shooter->type == other.type || level.info(*shooter).kin == other.type);
  if (same_kind && other.type != level.roles().player && !level.definitions->kin_hurt_each_other) return false;
  if (!other.has(ActorFlag::Shootable)) return !other.has(ActorFlag::Solid);
  level.rules->damage(level, other, {&missile, shooter}, impact_damage(level, missile));
  return false;
}

bool overruns(const Level& level) {
  return level.scratch.probe.special_lines.size() > special_line_places && level.quirks.lists_overrun;
}

// Past the end of its list, the original wrote each line's address over the variables that came next.
void overrun_special_lines(Scratch& scratch, LineId line) {
  constexpr std::uint32_t address_of_lines = 0x01C09C98;
  constexpr std::uint32_t line_size = 62;
  const Fixed address{static_cast<std::int32_t>(address_of_lines + line.index * line_size)};
  switch (scratch.probe.special_lines.size() - special_line_places) {
    case 1: scratch.probe.box.top = address; break;
    case 2: scratch.probe.box.bottom = address; break;
    case 3: scratch.probe.box.left = address; break;
    case 4: scratch.probe.box.right = address; break;
    case 5: scratch.squeeze.damage = crush_damage; break;
    case 6: scratch.squeeze.blocked = true; break;
    default: break;
  }
}

bool passes_line(Level& level, Actor& actor, LineId line) {
  Probe& probe = level.scratch.probe;
  const Wall& wall = level.wall(line);
  if (!level.scratch.line_marks.first_visit(line)) return true;
  if (!overlap(probe.box, bounds_of(wall.segment)) || !cuts(wall.segment, probe.box)) return true;
  const bool may_stop = !wall.back || wall.flags.has_any(barriers);
  if (may_stop && level.rules->is_stopped_by(level, actor, line)) {
    probe.met_a_wall = true;
    return false;
  }

  const Sector& front = level.sectors[wall.front];
  const Sector& back = level.sectors[wall.back];
  const Opening opening = opening_between(front, back);
  if (opening.top < probe.ceiling) {
    probe.ceiling = opening.top;
    probe.ceiling_line = line;
  }
  probe.floor = std::max(probe.floor, opening.bottom);
  // Hexen takes the ground underfoot from the last line met, even if the floor came from another.
  probe.sector = front.floor > back.floor ? wall.front : wall.back;
  probe.lowest_floor = std::min({probe.lowest_floor, front.floor, back.floor});
  if (level.line_specials[line] != 0) probe.special_lines.push_back(line);
  return true;
}

bool passes_nearby_lines(Level& level, Actor& actor, const CellRange& cells) {
  const formats::doom::Blockmap& blockmap = level.layout->map.blockmap;
  const Probe& probe = level.scratch.probe;
  level.scratch.line_marks.begin_search();
  return all_cells_in(level.grid, cells, [&](CellId cell) {
    for (const auto& [line, bounds] : level.lines_visiting(cell)) {
      if (overlap(probe.box, bounds) && !passes_line(level, actor, line)) return false;
    }
    return level.layout->line_bounds.all_near(blockmap.cells[cell.index], probe.box, [&](std::uint32_t place) {
      return passes_line(level, actor, blockmap.lines[place]) && !overruns(level);
    });
  });
}

// An overrun moves the box in the middle of the search, so no line can be ruled out beforehand.
[[gnu::noinline]] bool passes_lines_overrunning(Level& level, Actor& actor, const CellRange& cells) {
  const std::vector<LineId>& specials = level.scratch.probe.special_lines;
  level.scratch.line_marks.begin_search();
  return all_cells_in(level.grid, cells, [&](CellId cell) {
    for (const LineId line : level.layout->lines_in(cell)) {
      const std::size_t before = specials.size();
      if (!passes_line(level, actor, line)) return false;
      if (specials.size() != before) overrun_special_lines(level.scratch, line);
    }
    return true;
  });
}

bool passes_lines(Level& level, Actor& actor) {
  Probe& probe = level.scratch.probe;
  probe.blocker = {};
  const CellRange cells = level.grid.cells_near(probe.box);
  const std::size_t left_by_others = probe.special_lines.size();
  const bool clear_of_lines = passes_nearby_lines(level, actor, cells);
  if (!overruns(level)) return clear_of_lines;
  probe.special_lines.resize(left_by_others);
  return passes_lines_overrunning(level, actor, cells);
}

bool passes_nearby_actors(Level& level) {
  Probe& probe = level.scratch.probe;
  Actor* actor = &prober(level);
  Point position = probe.position;
  probe.blocker = {};
  const CellRange cells = level.grid.cells_near(probe.box, assumed_radius);
  const auto is_untouched = [&](const Actor& other) {
    return !would_touch(*actor, position, other) || !other.flags.has_any(tangible);
  };
  if (level.footprints.all_near(*actor, position, level.grid, cells,
                                [&](ActorId id) { return is_untouched(level.actors[id]); }))
    return true;
  return all_actors_in(level, cells, [&](Actor& other) {
    if (is_untouched(other)) return true;
    probe.blocker = other.id;
    if (!level.rules->passes_actor(level, *actor, other)) return false;
    actor = &prober(level);
    position = probe.position;
    return true;
  });
}

bool heights_allow(Probe& probe, const Actor& actor) {
  if (probe.ceiling - probe.floor < actor.height) return false;
  probe.fits_at_another_height = true;
  if (!actor.has(ActorFlag::Teleporting) &&
      (probe.ceiling - actor.z < actor.height || probe.floor - actor.z > max_step))
    return false;
  return actor.flags.has_any({ActorFlag::DropsOffLedges, ActorFlag::Floats}) ||
         probe.floor - probe.lowest_floor <= max_step;
}

bool move_if(auto is_way_clear, Level& level, Actor& actor, Point position) {
  level.scratch.probe.fits_at_another_height = false;
  const SectorId sector = begin_probe(level, actor, position);
  if (!is_way_clear()) return false;
  if (!actor.has(ActorFlag::NoClip) && !heights_allow(level.scratch.probe, actor)) return false;

  const Point from = actor.position;
  settle(level, actor, position, sector);
  if (!actor.has(ActorFlag::Teleporting)) trigger_crossed_lines(level, actor, from);
  return true;
}

}  // namespace

SectorId begin_probe(Level& level, const Actor& actor, Point position) {
  const SectorId sector = level.layout->locator.sector_at(position);
  Probe& probe = level.scratch.probe;
  probe.mover = actor.id;
  probe.position = position;
  probe.sector = sector;
  probe.box = box_around(position, actor.radius);
  probe.floor = probe.lowest_floor = level.sectors[sector].floor;
  probe.ceiling = level.sectors[sector].ceiling;
  probe.ceiling_line = {};
  probe.met_a_wall = false;
  probe.special_lines.clear();
  return sector;
}

bool is_clear(Level& level, Actor& actor) {
  if (actor.has(ActorFlag::NoClip)) {
    const bool strikes = actor.has(ActorFlag::Charging) && level.conventions().unclipped_charges_strike;
    if (!strikes) return true;
  }
  if (!passes_nearby_actors(level)) return false;
  Probe& probe = level.scratch.probe;
  Actor& mover = probe.mover == actor.id ? actor : prober(level);
  if (mover.has(ActorFlag::NoClip)) return true;

  return passes_lines(level, mover);
}

void settle(Level& level, Actor& actor, Point position, SectorId sector) {
  actor.floor = level.scratch.probe.floor;
  actor.ceiling = level.scratch.probe.ceiling;
  place(level, actor, position, sector);
}

// Last found first. A teleport starts a new probe, and so cancels the rest.
void trigger_crossed_lines(Level& level, Actor& actor, Point from) {
  std::vector<LineId>& lines = level.scratch.probe.special_lines;
  while (!lines.empty()) {
    const LineId line = lines.back();
    lines.pop_back();
    const Segment& segment = level.wall(line).segment;
    const Side side = side_of_line(from, segment);
    if (side != side_of_line(actor.position, segment)) level.rules->cross_line(level, actor, line, side);
  }
}

// Apart from missiles, everything is infinitely tall.
bool Rules::passes_actor(Level& level, Actor& actor, Actor& other) const {
  if (actor.has(ActorFlag::Charging)) {
    slam(level, actor, other);
    return false;
  }
  if (actor.has(ActorFlag::Missile)) return missile_passes(level, actor, other);
  const bool solid = other.has(ActorFlag::Solid);
  if (other.has(ActorFlag::Pickup) && actor.has(ActorFlag::PicksUp)) touch_pickup(level, actor, other);
  return !solid;
}

bool Rules::is_stopped_by(Level& level, Actor& actor, LineId line) const {
  const Wall& wall = level.wall(line);
  if (!wall.back) return true;
  if (actor.has(ActorFlag::Missile)) return false;
  return wall.flags.has(LineFlag::Blocking) || (wall.flags.has(LineFlag::BlocksMonsters) && !actor.player);
}

bool Rules::may_stomp(const Level& level, const Actor& actor, const Actor& /*other*/) const {
  return actor.player || level.place.map == boss_map;
}

bool check_position(Level& level, Actor& actor, Point position) {
  begin_probe(level, actor, position);
  return is_clear(level, actor);
}

[[gnu::flatten, gnu::noinline]] bool Rules::try_move(Level& level, Actor& actor, Point position) const {
  return move_if([&] { return is_clear(level, actor); }, level, actor, position);
}

bool try_move_touching_nobody(Level& level, Actor& actor, Point position) {
  return move_if([&] { return passes_lines(level, actor); }, level, actor, position);
}

bool try_stomp(Level& level, Actor& actor, Point position) {
  const SectorId sector = begin_probe(level, actor, position);
  const bool cleared =
      all_actors_in(level, level.grid.cells_near(level.scratch.probe.box, assumed_radius), [&](Actor& other) {
        if (!other.has(ActorFlag::Shootable) || !would_touch(actor, position, other)) return true;
        if (!level.rules->may_stomp(level, actor, other)) return false;
        level.rules->damage(level, other, {&actor, &actor}, stomp_damage);
        return true;
      });
  if (cleared) settle(level, actor, position, sector);
  return cleared;
}

void stop_charging(Level& level, Actor& actor) {
  actor.flags.clear(ActorFlag::Charging);
  actor.halt();
  set_state(level, actor, level.info(actor).spawn_state);
}

}  // namespace mesquite::games::sector
