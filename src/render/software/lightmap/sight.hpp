// All of a lightmapped world that may be seen, as polygons on the screen in the order of drawing. Bands share it.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "render/software/lightmap/colour_tables.hpp"
#include "render/software/lightmap/outlines.hpp"
#include "render/software/lightmap/surface_builder.hpp"
#include "scene/visible_faces.hpp"

namespace mesquite::render::software::lightmap {

struct Polygon {
  Outline outline;
  Mapping mapping;
};

// Polygons that are painted alike: a face, a mesh or a sprite.
struct Figure {
  Rect bounds;
  formats::LitMap::Range polygons;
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

// A particle.
struct Speck {
  Rect bounds;
  float nearness = 0;
  std::uint8_t colour = 0;
  Coat coat;  // In true colour.
};

class Sight {
 public:
  struct Layers {
    std::vector<Figure> walls;  // From front to back. They hide all that is behind them, and need no depths.
    std::vector<Figure> opaque;
    std::vector<Speck> specks;
    std::vector<Figure> blended;  // From back to front.
    std::vector<Figure> held;
  };

  // The world is borrowed until the next look.
  void look(const scene::LightmapWorld& world, const scene::Viewport& viewport);

  const Layers& layers() const { return layers_; }
  Layers& layers() { return layers_; }  // To draw only some of them.
  const PaletteMatch& palette_match() { return tables_.match(); }
  const Outlines& outlines() const { return outlines_; }
  std::span<const Polygon> polygons_of(const Figure& figure) const {
    return std::span(polygons_).subspan(figure.polygons.first, figure.polygons.count);
  }

 private:
  struct PosedCorner {
    ViewPoint point;
    float light = 0;
  };

  void add_part(const scene::PartInstance& part);
  void add_face(const scene::PartInstance& part, const Camera& camera, const formats::LitMap::Face& face);
  void paint_face(const scene::PartInstance& part, const Camera& camera, const formats::LitMap::Face& face,
                  Figure& figure, Polygon& polygon);
  void paint_sky(const scene::PartInstance& part, const Camera& camera, const formats::LitMap::Texture& texture,
                 Figure& figure, Mapping& mapping) const;
  Figure dress(const scene::MeshInstance& instance);
  void pose(const scene::MeshInstance& instance);
  void add_mesh(const scene::MeshInstance& instance);
  void add_sprite(const scene::SpriteInstance& instance, const Camera& camera);
  void add_beam(const scene::Beam& beam, const Camera& camera);
  void add_particle(const scene::Particle& particle, const Camera& camera, const scene::Viewport& viewport);
  void add_polygon(const Polygon& polygon, Figure& figure);
  // To `layer` if it is opaque.
  void add_figure(Figure& figure, float opacity, Vec3 centre, std::vector<Figure>& layer);

  const scene::LightmapWorld* world_ = nullptr;
  bool is_true_colour_ = false;
  scene::PartInstance fixed_part_;
  scene::VisibleFaces visible_faces_;
  ColourTables tables_;
  Outlines outlines_;
  std::vector<Polygon> polygons_;
  Layers layers_;
  std::vector<ViewPoint> corners_;
  std::vector<PosedCorner> posed_;
};

}  // namespace mesquite::render::software::lightmap
