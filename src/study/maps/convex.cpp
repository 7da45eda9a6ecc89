#include "study/maps/convex.hpp"

namespace mesquite::study {
namespace {

double turn_between(Spot a, Spot b) { return a.x * b.y - a.y * b.x; }

// Goes round the outline, and tells of each corner in front of the divider and each crossing of it.
void walk_round(const Outline& outline, const Divider& divider, auto&& at_corner, auto&& at_crossing) {
  for (std::size_t index = 0; index < outline.size(); ++index) {
    const Spot from = outline[index];
    const Spot to = outline[(index + 1) % outline.size()];
    const double here = turn_between(from - divider.origin, divider.direction);
    const double there = turn_between(to - divider.origin, divider.direction);
    if (here >= 0) at_corner(from);
    if ((here >= 0) != (there >= 0)) at_crossing(from + (to - from) * (here / (here - there)));
  }
}

}  // namespace

Outline part_in_front(const Outline& outline, const Divider& divider) {
  Outline part;
  const auto keep = [&](Spot spot) {
    if (part.empty() || part.back() != spot) part.push_back(spot);
  };
  walk_round(outline, divider, keep, keep);
  return part;
}

Outline part_within(Outline outline, const Extent& extent) {
  for (const Divider& side :
       {Divider{extent.low, {0, 1}}, {extent.low, {-1, 0}}, {extent.high, {0, -1}}, {extent.high, {1, 0}}})
    outline = part_in_front(outline, side);
  return outline;
}

std::optional<std::pair<Spot, Spot>> chord_of(const Outline& outline, const Divider& divider) {
  Outline ends;
  walk_round(outline, divider, [](Spot) {}, [&](Spot spot) { ends.push_back(spot); });
  return ends.size() < 2 ? std::nullopt : std::optional(std::pair(ends.front(), ends.back()));
}

double signed_area(const Outline& outline) {
  double twice = 0;
  for (std::size_t index = 2; index < outline.size(); ++index)
    twice += turn_between(outline[index - 1] - outline[0], outline[index] - outline[0]);
  return twice / 2;
}

}  // namespace mesquite::study
