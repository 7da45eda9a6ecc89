// Moving a point through a hull: a BSP tree of the places where a box's origin cannot be.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "formats/quake/bsp.hpp"
#include "games/quake1/server/shared_memory.hpp"

namespace mesquite::games::quake1 {

namespace contents = formats::quake::contents;

struct Trace {
  bool is_all_solid = true;
  bool starts_solid = false;
  bool crosses_air = false;
  bool crosses_liquid = false;
  float fraction = 1;  // Of the way, before it was stopped.
  Vec3 end;
  Plane plane;                   // That stopped it, facing it.
  std::optional<Entity> entity;  // That stopped it, or that it started in.
  std::size_t nodes_visited = 0;

  bool is_clear() const { return fraction == 1; }
};

struct Hull {
  std::span<const formats::quake::HullNode> nodes;
  std::int32_t root = contents::empty;

  std::int32_t contents_at(Vec3 point) const;
  Trace trace(Vec3 start, Vec3 end) const;
};

// A box goes through the same arithmetic as a map, so that both stop a mover alike.
std::array<formats::quake::HullNode, 6> hull_around(const Box& box);

}  // namespace mesquite::games::quake1
