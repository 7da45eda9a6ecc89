// All of a lightmapped world that may be seen, as polygons on the screen in the order of drawing. Bands share it.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

#include "render/software/lightmap/figure.hpp"
#include "render/software/lightmap/mesh_shaper.hpp"
#include "scene/visible_faces.hpp"

namespace mesquite::render::software::lightmap {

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

  // Does so many jobs, on any threads, and returns when all are done.
  using ShareOut = std::function<void(int count, const std::function<void(int number)>& job)>;
  static void in_turn(int count, const std::function<void(int)>& job);

  // The world is borrowed until the next look.
  void look(const scene::LightmapWorld& world, const scene::Viewport& viewport, const ShareOut& share_out = in_turn);

  const Layers& layers() const { return layers_; }
  Layers& layers() { return layers_; }  // To draw only some of them.
  const PaletteMatch& palette_match() { return tables_.match(); }

 private:
  struct DressedMesh {
    const scene::MeshInstance* instance = nullptr;
    Figure figure;
  };

  void add_faces(const scene::Frustum& frustum, const Camera& camera);
  void add_part(const scene::PartInstance& part);
  void add_face(const scene::PartInstance& part, const Camera& camera, const formats::LitMap::Face& face);
  void paint_face(const scene::PartInstance& part, const Camera& camera, const formats::LitMap::Face& face,
                  Figure& figure, Polygon& polygon);
  void paint_sky(const scene::PartInstance& part, const Camera& camera, const formats::LitMap::Texture& texture,
                 Figure& figure, Mapping& mapping) const;
  Figure dress(const scene::MeshInstance& instance);
  void add_sprite(const scene::SpriteInstance& instance, const Camera& camera);
  void add_beam(const scene::Beam& beam, const Camera& camera);
  void add_particle(const scene::Particle& particle, const Camera& camera, const scene::Viewport& viewport);
  // To `layer` if it is opaque.
  void add_figure(Figure& figure, float opacity, Vec3 centre, std::vector<Figure>& layer);

  const scene::LightmapWorld* world_ = nullptr;
  bool is_true_colour_ = false;
  scene::PartInstance fixed_part_;
  scene::VisibleFaces visible_faces_;
  ColourTables tables_;
  Shapes shapes_;  // Of all but meshes.
  std::vector<DressedMesh> meshes_;
  std::array<MeshShaper, 7> mesh_shapers_;  // The meshes are dealt out among them.
  Layers layers_;
  std::vector<ViewPoint> corners_;
};

}  // namespace mesquite::render::software::lightmap
