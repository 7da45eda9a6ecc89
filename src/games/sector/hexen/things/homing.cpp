#include "games/sector/hexen/things/homing.hpp"

namespace mesquite::games::sector::hexen {

void steer(const Level& level, Actor& actor, const Actor& goal, Angle near, Angle most) {
  raven::Turn turn = raven::turn_towards(actor, goal.position);
  if (turn.size > near) turn.size = std::min(turn.size / 2, most);
  set_course(level, actor, turn.from(actor.angle));
}

Actor* search_outwards(Level& level, const Actor& looker, int rings, const std::function<bool(const Actor&)>& suits) {
  const CellGrid& grid = level.grid;
  Actor* found = nullptr;
  const auto is_empty = [&](int column, int row) {
    const CellId cell = grid.cell(column, row);
    return !cell || all_actors_in(level, cell, [&](Actor& other) {
      const bool is_enemy = other.player ? !is_cooperative(level) : other.has(ActorFlag::CountsAsKill);
      if (is_enemy && other.has(ActorFlag::Shootable) && !other.has(Trait::Dormant) && suits(other) &&
          can_see(level, looker, other))
        found = &other;
      return found == nullptr;
    });
  };
  const int middle_column = grid.column_of(looker.position.x);
  const int middle_row = grid.row_of(looker.position.y);
  if (!is_empty(middle_column, middle_row)) return found;
  for (int ring = 1; ring <= rings; ++ring) {
    // Anticlockwise from the south-west, and squashed against the map's edges.
    int column = std::max(middle_column - ring, 0);
    int row = std::max(middle_row - ring, 0);
    const int width = std::min(middle_column + ring, grid.columns - 1) - column;
    const int height = std::min(middle_row + ring, grid.rows - 1) - row;
    const auto follow = [&](int length, int east, int north) {
      for (; length > 0 && is_empty(column, row); --length) column += east, row += north;
      return length > 0;
    };
    if (follow(width, 1, 0) || follow(height, 0, 1) || follow(width, -1, 0) || follow(height, 0, -1)) break;
  }
  return found;
}

void lock_on(Level& level, Actor& shot) {
  const Actor& caster = or_nobody(level.find(shot.target));
  const Actor* prey = search_outwards(level, shot, 10, [&](const Actor& other) {
    const unsigned off = (bearing(caster.position, other.position) - caster.angle).raw >> 24;
    return (!other.player || &other != &caster) && (off < 30 || off > 226);
  });
  shot.tracer = prey != nullptr ? prey->id : ActorId{};
}

void weave_sideways(Level& level, Actor& actor, int step, int scale) {
  int& phase = actor.memory[0];
  const auto offset = [&] { return polar(bob_offset(phase) * scale, actor.angle + 90_deg); };
  const Point middle = actor.position - offset();
  phase = wrapping_add(phase, step) & last_bob_phase;
  try_move(level, actor, middle + offset());
}

void weave_upwards(Actor& actor, int step, int scale) {
  int& phase = actor.memory[1];
  actor.z -= bob_offset(phase) * scale;
  phase = wrapping_add(phase, step) & last_bob_phase;
  actor.z += bob_offset(phase) * scale;
}

void undulate(Actor& actor, int& phase, int step, int shift) {
  actor.z += bob_offset(phase) >> shift;
  phase = wrapping_add(phase, step) & last_bob_phase;
}

}  // namespace mesquite::games::sector::hexen
