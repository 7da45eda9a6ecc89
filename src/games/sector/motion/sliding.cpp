#include "games/sector/motion/sliding.hpp"

#include <algorithm>

#include "games/sector/motion/collision.hpp"
#include "games/sector/senses/path.hpp"

namespace mesquite::games::sector {
namespace {

// It stops this much of its move short of the wall.
constexpr Fixed clearance{0x800};

bool stops(const Level& level, const Actor& actor, const Wall& wall) {
  if (!wall.flags.has(LineFlag::TwoSided)) return side_of_line(actor.position, wall.segment) == Side::Front;
  const Opening opening = opening_of(level, wall);
  return opening.height() < actor.height || opening.top - actor.z < actor.height ||
         opening.bottom - actor.z > level.conventions().step_height;
}

// The first wall that one of the box's three leading corners meets.
std::optional<Crossing> wall_ahead(Level& level, const Actor& actor) {
  const auto lead = [&actor](Fixed speed) { return speed > Fixed{} ? actor.radius : -actor.radius; };
  const Point ahead{lead(actor.velocity.x), lead(actor.velocity.y)};
  std::optional<Crossing> first;
  for (const Point corner : {ahead, Point{-ahead.x, ahead.y}, Point{ahead.x, -ahead.y}}) {
    trace_path(level, actor.position + corner, actor.position + corner + actor.velocity, Seek::Lines);
    while (const auto crossing = next_crossing(level)) {
      if (!stops(level, actor, level.wall(crossing->line))) continue;
      if (!first || crossing->fraction < first->fraction) first = crossing;
      break;
    }
  }
  return first;
}

Point along_wall(Point move, const Segment& wall, Point position) {
  if (!wall.extent.x) return {{}, move.y};
  if (!wall.extent.y) return {move.x, {}};
  Angle wall_angle = direction_of(wall.extent.x, wall.extent.y);
  if (side_of_line(position, wall) == Side::Back) wall_angle += 180_deg;
  Angle between = direction_of(move.x, move.y) - wall_angle;
  if (between > 180_deg) between += 180_deg;
  return polar(rough_length(move) * cosine(between), wall_angle);
}

Point scaled(Point move, Fixed fraction) { return {move.x * fraction, move.y * fraction}; }

}  // namespace

void slide(Level& level, Actor& actor) {
  for (int walls_met = 0; walls_met < 2; ++walls_met) {
    const auto wall = wall_ahead(level, actor);
    if (!wall) break;
    level.lingering.slid_wall = level.wall(wall->line).segment;
    const Fixed approach = wall->fraction - clearance;
    if (approach > Fixed{} && !try_move(level, actor, actor.position + scaled(actor.velocity, approach))) break;

    const Fixed rest = 1_fx - wall->fraction;
    if (!rest) return;
    actor.velocity = along_wall(scaled(actor.velocity, rest), level.wall(wall->line).segment, actor.position);
    if (try_move(level, actor, actor.position + actor.velocity)) return;
  }
  // With no wall to follow, it takes whichever axis is free. Each is the whole tic's move, which is how players run
  // along walls at double speed.
  if (!try_move(level, actor, actor.position + Point{{}, actor.velocity.y})) {
    try_move(level, actor, actor.position + Point{actor.velocity.x, {}});
  }
}

}  // namespace mesquite::games::sector
