// A map as it stops things and hides them. Immutable, so any number of servers and clients share one.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "formats/quake2/bsp.hpp"
#include "game/collider.hpp"
#include "games/quake2/collision/hull.hpp"

namespace mesquite::games::quake2 {

class CollisionMap {
 public:
  // Empty space without end, in which a cinematic is shown.
  CollisionMap();
  explicit CollisionMap(std::shared_ptr<const formats::quake2::Bsp> bsp);
  CollisionMap(const CollisionMap&) = delete;
  CollisionMap& operator=(const CollisionMap&) = delete;

  const formats::quake2::Bsp& bsp() const { return *bsp_; }
  // As the config string has it.
  std::int32_t checksum() const;

  // Part 0 is the world, and part N is the model "*N". See `sweep_placed` for one that has moved.
  std::size_t part_count() const { return bsp_->map.parts.size(); }
  Hull hull(std::size_t part = 0) const {
    return {nodes_, leaves_, bsp_->leaf_brushes, brushes_, sides_, bsp_->map.parts[part].root};
  }
  // A unit larger each way than its brushes.
  Box bounds(std::size_t part = 0) const { return bsp_->map.parts[part].bounds.widened(all_axes(1)); }

  const formats::LitMap::Leaf& leaf_at(Vec3 point) const { return bsp_->map.leaves[hull().leaf_at(point)]; }

 private:
  std::shared_ptr<const formats::quake2::Bsp> bsp_;
  std::vector<Surface> surfaces_;
  std::vector<Hull::Node> nodes_;
  std::vector<Hull::Leaf> leaves_;
  std::vector<Hull::Brush> brushes_;
  std::vector<Hull::Side> sides_;
};

std::unique_ptr<game::Collider> collider_of(std::shared_ptr<const CollisionMap> map);

}  // namespace mesquite::games::quake2
