// Hears of each decision as a SectorWorld is drawn, so that render/steps can show them. Ordinary frames have none.
#pragma once

#include <cstdint>
#include <span>

#include "render/software/sector/rows.hpp"
#include "render/software/sector/sprite_list.hpp"
#include "render/software/sector/wall.hpp"

namespace mesquite::render::software::sector {

class Witness {
 public:
  virtual ~Witness() = default;

  // While the Sight looks. Sides are numbered as a node's children.
  virtual void enters_near_side(std::uint32_t node, int side) = 0;
  virtual void tests_far_side(std::uint32_t node, int side, bool is_hidden) = 0;
  virtual void reaches(formats::doom::SubsectorId subsector) = 0;

  // For each wall in turn: the rows that it gives to planes, and then the openings that it leaves.
  virtual void gathers(std::uint32_t plane, Fixed height, Interval columns, std::span<const Rows> rows) = 0;
  virtual void places(const Wall& wall, Interval columns, std::span<const Rows> openings) = 0;

  // Their pixels are in the strip.
  virtual void has_drawn(const Sprite& sprite) = 0;
  virtual void has_drawn_masked(const Wall& wall, Interval columns) = 0;
};

}  // namespace mesquite::render::software::sector
