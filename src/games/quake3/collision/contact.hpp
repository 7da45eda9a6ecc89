// What a mover finds of one solid.
#pragma once

#include <cstdint>
#include <span>

#include "games/quake3/collision/mover.hpp"
#include "games/quake3/collision/solids.hpp"

namespace mesquite::games::quake3::collision {

struct Contact {
  enum class Kind : std::uint8_t {
    None,
    Hit,
    Leaves,  // It starts inside, and ends outside.
    Stuck,
  };

  Kind kind = Kind::None;
  float fraction = 0;
  // Past this nothing else matters. It is the fraction, but for a ray on a facet, where it is without the clearance.
  float reach = 0;
  std::uint32_t side = 0;
};

// A mover made ready to be held against four sides at once.
class Prober {
 public:
  explicit Prober(const Mover& mover);

  Contact contact_with(const Solid& solid, std::span<const SideGroup> sides) const;

 private:
  Floats widened_distances(const SideGroup& group) const;
  bool starts_behind(std::span<const SideGroup> sides, unsigned ignored_sides) const;
  Contact pass_through(std::span<const SideGroup> sides) const;
  Contact pierce(const Solid& facet, std::span<const SideGroup> sides) const;

  const Mover& mover_;
  Box bounds_;
  Vectors start_;
  Vectors end_;
  Vectors shape_;  // A box's half size, or a capsule's spine.
};

inline bool holds_point(std::span<const SideGroup> sides, const Vectors& point) {
  for (const SideGroup& group : sides) {
    if (bits_of(dot(point, group.normal) <= group.distance) != 0xf) return false;
  }
  return true;
}

}  // namespace mesquite::games::quake3::collision
