// All that the eye may see of a world: its walls from front to back, found by walking the BSP tree, and its sprites.
// It is worked out once for a frame, and every strip then reads it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "render/software/sector/lighting.hpp"
#include "render/software/sector/open_columns.hpp"
#include "render/software/sector/projection.hpp"
#include "render/software/sector/sprite_list.hpp"
#include "render/software/sector/wall.hpp"
#include "render/software/sector/witness.hpp"
#include "scene/sector_world.hpp"

namespace mesquite::render::software::sector {

// The sum of the widths of the walls in view, which bounds a frame's time and memory. Walls further off are left out.
// It is over 1000 walls behind every column of a 4K screen.
inline constexpr std::size_t max_wall_columns = std::size_t{1} << 22;

class Sight {
 public:
  Sight() = default;
  explicit Sight(Witness& witness) : witness_(&witness) {}

  Witness* witness() const { return witness_; }

  // It borrows the world, and marks its lines as seen.
  void look(const scene::SectorWorld& world, const scene::Viewport& viewport);

  // If this is empty, the rest is not to be used.
  Rect area() const { return area_; }
  const scene::SectorWorld& world() const { return *world_; }
  const Projection& projection() const { return *projection_; }
  const Screen& screen() const { return projection_->screen(); }
  const Lighting& lighting() const { return lighting_; }

  std::span<const Wall> walls() const { return walls_.items(); }
  const SpriteList& sprites() const { return sprites_; }

 private:
  void visit(formats::doom::NodeChild child);
  void visit(formats::doom::SubsectorId id);
  void add_segs(std::span<const Seg> segs, formats::doom::SubsectorId id);
  void add_wall(const Seg& seg, formats::doom::SubsectorId subsector, Interval columns, bool is_solid);

  Witness* witness_ = nullptr;
  scene::Viewport viewport_;
  Rect area_;
  std::unique_ptr<Projection> projection_;
  const scene::SectorWorld* world_ = nullptr;
  Lighting lighting_;

  OpenColumns open_;
  std::vector<std::uint32_t> sector_ranks_;
  std::uint32_t sectors_reached_ = 0;
  GrowingList<SegInView> segs_;  // Of one subsector.
  GrowingList<Wall> walls_;
  std::size_t wall_columns_ = 0;
  SpriteList sprites_;
};

}  // namespace mesquite::render::software::sector
