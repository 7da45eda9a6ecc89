// Polygons on the screen, and how they are painted.
#pragma once

#include <span>
#include <vector>

#include "render/software/lightmap/colour_tables.hpp"
#include "render/software/lightmap/outlines.hpp"
#include "render/software/lightmap/surface_builder.hpp"

namespace mesquite::render::software::lightmap {

struct Polygon {
  Outline outline;
  Mapping mapping;
};

class Shapes;

// Polygons that are painted alike: a face, a mesh or a sprite.
struct Figure {
  Rect bounds;
  const Shapes* shapes = nullptr;
  formats::LitMap::Range polygons;  // Among those.
  RunKernels::Fetch RunKernels::* fetch = &RunKernels::fetch_clamped;
  Sheet sheet;
  SurfaceRecipe surface;  // If the sheet has no texels.
  bool has_holes = false;
  const BlendTable* blend = nullptr;
  Coat coat;                                    // In true colour, in place of `fetch`, `has_holes` and `blend`.
  float bias = 1;                               // It counts as this much nearer.
  float distance = 0;                           // From the eye, if it is blended.
  const formats::LitMap::Face* face = nullptr;  // If it is one.
  scene::Label label = scene::labels::other;
};

// The polygons of some figures. One thread at a time adds to it.
class Shapes {
 public:
  void reset(Rect screen, std::size_t most_edges) {
    outlines_.reset(screen, most_edges);
    polygons_.clear();
  }

  Outlines& outlines() { return outlines_; }
  const Outlines& outlines() const { return outlines_; }

  // A figure's polygons are added one after another.
  void add(const Polygon& polygon, Figure& figure) {
    figure.shapes = this;
    if (figure.polygons.count++ == 0) figure.polygons.first = static_cast<std::uint32_t>(polygons_.size());
    const auto [columns, rows] = polygon.outline.bounds;
    figure.bounds = {figure.bounds.columns | columns, figure.bounds.rows | rows};
    polygons_.push_back(polygon);
  }

  friend std::span<const Polygon> polygons_of(const Figure& figure);

 private:
  Outlines outlines_;
  std::vector<Polygon> polygons_;
};

// It has at least one.
inline std::span<const Polygon> polygons_of(const Figure& figure) {
  return std::span(figure.shapes->polygons_).subspan(figure.polygons.first, figure.polygons.count);
}

}  // namespace mesquite::render::software::lightmap
