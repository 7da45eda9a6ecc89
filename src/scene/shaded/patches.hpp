// Cuts a map's curved patches into triangles. Those that share a curved edge cut it alike, so that no crack opens.
#pragma once

#include <array>
#include <cstddef>
#include <map>
#include <vector>

#include "formats/quake3/bsp.hpp"
#include "scene/shaded/draw_list.hpp"

namespace mesquite::scene::shaded {

class PatchCutter {
 public:
  // `error` is how far a curve may be from its pieces, though one that bends at all is cut once. The map outlives this.
  PatchCutter(const formats::quake3::Map& map, float error);

  // These take the number of a surface that is a patch.
  std::size_t vertex_count(std::size_t surface) const;
  void cut(std::size_t surface, Triangles& out) const;

 private:
  // Three columns or rows of a patch's control points. Joined strips form a tree, whose root knows their pieces.
  struct Strip {
    std::size_t parent;
    int pieces;
  };
  // A place along a patch: the first of three control points, and their weights.
  struct Station {
    int first;
    std::array<float, 3> weights;
  };
  using Edges = std::map<std::array<float, 9>, std::size_t>;

  void add_strips(const formats::quake3::MapSurface& patch, bool is_across, float error, Edges& edges);
  std::size_t root_of(std::size_t strip);
  std::array<std::vector<Station>, 2> stations_of(std::size_t surface) const;

  const formats::quake3::Map& map_;
  std::vector<Strip> strips_;
  std::vector<std::size_t> first_strips_;  // For each surface.
};

}  // namespace mesquite::scene::shaded
