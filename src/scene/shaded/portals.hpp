// What is seen in a mirror or through a portal.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "scene/shaded/world.hpp"

namespace mesquite::scene::shaded {

struct Outlook {
  Lens lens;
  Vec3 source;  // The place whose surroundings may be in sight.
  Window window{-1, 1, -1, 1};
};

// There is none if the surface is out of sight or too far away, or if no entity says where it leads.
std::optional<Outlook> look_through(const World& world, const Surface& surface, const Orientation& placement,
                                    const Lens& lens, std::span<const Entity> entities, std::int32_t milliseconds);

}  // namespace mesquite::scene::shaded
