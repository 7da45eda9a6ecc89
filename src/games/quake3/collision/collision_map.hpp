// What a map's brushes and curves stop, and which of its parts can see each other.
#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "formats/quake3/bsp.hpp"
#include "games/quake3/collision/trace.hpp"

namespace mesquite::games::quake3 {

// Something to collide with, where it stands.
struct Body {
  enum class Shape : std::uint8_t { Model, Box, Capsule };

  Shape shape = Shape::Model;
  int model = 0;  // One that the map has. The world is 0.
  Box box;        // Of the other shapes, which are full of contents::body and never turn.
  Vec3 origin;
  Vec3 angles;
};

struct LeafList {
  std::size_t count = 0;
  int last_with_cluster = 0;  // Even if it found no room.
};

// Immutable and thread-safe. Any numbers may be given as points, finite or not.
class CollisionMap {
 public:
  // Throws DataError for a map that is past the limits in solids.hpp.
  explicit CollisionMap(std::shared_ptr<const formats::quake3::Map> map);
  ~CollisionMap();

  const formats::quake3::Map& map() const;

  int model_count() const;
  // A unit wider on each side than the map says.
  Box model_bounds(int model) const;

  Trace sweep_world(const Sweep& sweep) const;
  Trace sweep_against(const Sweep& sweep, const Body& body) const;
  std::int32_t world_contents_at(Vec3 point) const;
  std::int32_t contents_at(Vec3 point, const Body& body) const;

  int leaf_at(Vec3 point) const;
  LeafList leaves_touching(const Box& box, std::span<int> leaves) const;

 private:
  struct Parts;
  std::unique_ptr<const Parts> parts_;
};

}  // namespace mesquite::games::quake3
