#include "render/steps/plan.hpp"

namespace mesquite::render::steps {
namespace {

// Calls `keep` with each corner in the half plane, and `cross` with each spot between corners on its edge.
void walk_around(std::span<const Spot> corners, const HalfPlane& half, auto keep, auto cross) {
  if (corners.empty()) return;
  for (Spot last = corners.back(); const Spot next : corners) {
    const double before = half.height_of(last);
    const double after = half.height_of(next);
    if ((before >= 0) != (after >= 0)) cross(between(last, next, before / (before - after)));
    if (after >= 0) keep(next);
    last = next;
  }
}

}  // namespace

HalfPlane HalfPlane::right_of(Spot origin, Spot direction) {
  const HalfPlane through_zero{{direction.y, -direction.x}};
  return {through_zero.normal, through_zero.height_of(origin)};
}

std::vector<Spot> clipped(std::span<const Spot> corners, const HalfPlane& half) {
  std::vector<Spot> part;
  const auto add = [&](Spot spot) { part.push_back(spot); };
  walk_around(corners, half, add, add);
  return part;
}

std::vector<Spot> chord(std::span<const Spot> corners, const HalfPlane& half) {
  std::vector<Spot> ends;
  walk_around(corners, half, [](Spot) {}, [&](Spot spot) { ends.push_back(spot); });
  return ends;
}

}  // namespace mesquite::render::steps
