// A map's baked light, and how it and the lights of a scene fall on an entity.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "formats/quake3/bsp.hpp"
#include "scene/shaded/draw_list.hpp"

namespace mesquite::scene::shaded {

// What would pass white keeps its hue instead.
Rgba brightened(Rgba light, int doublings);

class Directions {
 public:
  static const Directions& table();

  // The unit vector at those 256ths of a turn: down from the top, and round from x.
  Vec3 at(std::uint8_t tilt, std::uint8_t bearing) const {
    return {headings_[bearing].x * headings_[tilt].y, headings_[bearing].y * headings_[tilt].y, headings_[tilt].x};
  }

 private:
  std::array<Vec3, 256> headings_;
};

// All of a map's lightmaps, side by side. Past the first 1024, there is no room.
struct LightmapAtlas {
  LightmapAtlas(const formats::quake3::Map& map, int doublings);

  int count = 0;
  int columns = 1;
  Image image;
};

class LightGrid {
 public:
  // The map outlives this.
  LightGrid(const formats::quake3::Map& map, Vec3 cell, int doublings);

  // There is none if the map's grid is not of the right size.
  std::optional<LightSample> at(Vec3 point) const;

 private:
  ByteSpan points_;
  Vec3 cell_;
  Vec3 origin_;
  std::array<int, 3> counts_{};
  int doublings_;
};

void light_instance(Instance& instance, const LightSample& baked, Vec3 point, std::span<const Light> lights);

}  // namespace mesquite::scene::shaded
