// Light diminishing. A sector's light sets a darkness, nearness takes some of it away, and what is left picks one of
// COLORMAP's 32 tables.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "render/software/sector/wall_kernels.hpp"
#include "scene/sector_world.hpp"

namespace mesquite::render::software::sector {

inline int flat_brightening(std::uint32_t whole_distance) {
  static constexpr auto by_sixteens = [] {
    std::array<std::uint8_t, 128> table{};
    for (std::size_t i = 0; i < table.size(); ++i) table[i] = static_cast<std::uint8_t>(80 / (i + 1));
    return table;
  }();
  return by_sixteens[std::min<std::size_t>(whole_distance / 16, by_sixteens.size() - 1)];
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
  Shading shading(int sector_light, int contrast = 0) const {
    return {first_ + 4 * (15 - std::clamp((sector_light >> 4) + extra_ + contrast, 0, 15)), lightest_, darkest_};
  }

  const formats::ColourMap* table(int level) const { return &tables_[level]; }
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
