// Decides what of a LightmapWorld is drawn, and in which order. For this folder alone.
#pragma once

#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "render/gl/face_drawer.hpp"
#include "render/gl/mesh_drawer.hpp"
#include "render/gl/sprite_drawer.hpp"
#include "render/gl/world_shaders.hpp"
#include "scene/visible_faces.hpp"

namespace mesquite::render::gl {

// It serves one map in one colouring.
class WorldDrawer {
 public:
  explicit WorldDrawer(const scene::LightmapWorld& world) : map_(world.map), colouring_(world.colouring) {}

  bool serves(const scene::LightmapWorld& world) const { return world.map == map_ && world.colouring == colouring_; }
  // The depth buffer has been cleared, and `shaders` have begun the frame.
  void draw(const scene::LightmapWorld& world, const scene::Viewport& viewport, WorldShaders& shaders);

 private:
  struct WorldFaces : formats::LitMap::Range {};
  struct PartFaces : formats::LitMap::Range {};
  using Thing =
      std::variant<WorldFaces, PartFaces, const scene::MeshInstance*, const scene::SpriteInstance*, const scene::Beam*>;

  // From the nearest to the furthest.
  enum class Layer : std::uint8_t { Held, WithEye, World, BeyondLiquid };

  struct Item {
    Layer layer;
    float distance;
    Thing thing;
  };

  void gather(const scene::LightmapWorld& world, const scene::Viewport& viewport);
  void bind_sky(const std::shared_ptr<const scene::SkyBox>& box);
  void draw(const Item& item, Vec3 eye, WorldShaders& shaders);

  std::shared_ptr<const formats::LitMap> map_;
  std::shared_ptr<const scene::Colouring> colouring_;
  std::shared_ptr<const scene::SkyBox> sky_;
  std::optional<Texture> sky_texture_;
  scene::VisibleFaces visible_;
  FaceDrawer faces_;
  MeshDrawer meshes_;
  SpriteDrawer sprites_;
  std::vector<Item> opaque_;
  std::vector<Item> translucent_;
};

}  // namespace mesquite::render::gl
