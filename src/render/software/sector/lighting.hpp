// Light diminishing. A sector's light sets a darkness, nearness takes some of it away, and what is left picks one of
// COLORMAP's 32 tables.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "scene/sector_world.hpp"

namespace mesquite::render::software::sector {

// Walls and sprites grow no lighter past this nearness, which is 16 times their scale on the classic screen.
inline constexpr int greatest_nearness = 47;

constexpr int flat_brightening(std::uint32_t whole_distance) {
  return static_cast<int>(80 / (std::min(whole_distance / 16, 127U) + 1));
}

class Lighting {
 public:
  Lighting() = default;
  explicit Lighting(const scene::SectorWorld& world)
      : tables_(world.art->colour_maps()),
        extra_(world.extra_light),
        first_(std::clamp(world.first_colour_map, 0, static_cast<int>(tables_.size()) - 32)) {
    if (world.fixed_colour_map != 0) {
      lightest_ = darkest_ =
          static_cast<int>(std::min<std::size_t>(std::int64_t{first_} + world.fixed_colour_map, tables_.size() - 1));
    }
  }

  // `contrast` is in steps of 16, as the gun's flash is.
  int darkness(int sector_light, int contrast = 0) const {
    return first_ + 4 * (15 - std::clamp((sector_light >> 4) + extra_ + contrast, 0, 15));
  }

  // The number of a light table.
  int level(int darkness, int brightening) const {
    return std::min(std::max(darkness - brightening, lightest_), darkest_);
  }

  const formats::ColourMap* table(int darkness, int brightening) const {
    return &tables_[level(darkness, brightening)];
  }
  const formats::ColourMap* full_bright() const { return &tables_[lightest_]; }
  const formats::ColourMap& fuzz() const { return tables_[6]; }

 private:
  std::span<const formats::ColourMap> tables_;
  int extra_ = 0;
  int first_ = 0;
  int lightest_ = first_;
  int darkest_ = first_ + 31;
};

}  // namespace mesquite::render::software::sector
