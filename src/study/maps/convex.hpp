// Convex outlines, and cutting them along the lines of a BSP tree.
#pragma once

#include <optional>
#include <utility>

#include "study/maps/drawing.hpp"

namespace mesquite::study {

using scene::Extent;

// An endless line. With y upwards, its front is on the right.
struct Divider {
  Spot origin;
  Spot direction;

  Divider reversed() const { return {origin, direction * -1}; }
};

Outline part_in_front(const Outline& outline, const Divider& divider);
Outline part_within(Outline outline, const Extent& extent);
// Where the divider enters and leaves it.
std::optional<std::pair<Spot, Spot>> chord_of(const Outline& outline, const Divider& divider);

// Positive if it runs anticlockwise.
double signed_area(const Outline& outline);

}  // namespace mesquite::study
