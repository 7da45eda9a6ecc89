// Makes one trace of a mover's contacts.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "games/quake3/collision/contact.hpp"
#include "games/quake3/collision/trace.hpp"

namespace mesquite::games::quake3::collision {

struct Finding {
  Contact contact;
  const Solid* solid = nullptr;
  Plane plane;
  std::int32_t surface_flags = 0;
  float earliest = 0;  // It counts only if this is within the horizon of all the others.

  float horizon() const { return std::max(contact.reach, earliest); }
};

// `entry` is the fraction at which the mover comes to the solid's bounds.
Finding finding_of(const Contact& contact, float entry, const Mover& mover, const Solids& solids, const Solid& solid);

// Whether a trace would be the same with either alone as with both.
bool are_interchangeable(const Finding& a, const Finding& b);

// As the original, it takes the first of equals, and looks no further once the mover cannot move at all. So their
// order decides which wall a player in a corner slides along, and what a floor sounds like at a seam. The trace's end
// is left unset.
Trace trace_of(std::span<const Finding> findings);

}  // namespace mesquite::games::quake3::collision
