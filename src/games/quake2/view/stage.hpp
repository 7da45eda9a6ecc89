// Puts models and lights into one picture's world, leaving out what cannot be seen.
#pragma once

#include <array>
#include <memory>

#include "games/quake2/art.hpp"
#include "games/quake2/protocol/states.hpp"
#include "scene/visible_faces.hpp"

namespace mesquite::games::quake2 {

// How a model is shown.
struct Appearance {
  Vec3 origin;
  Vec3 angles;
  std::array<int, 2> frames{};
  float blend = 1;  // From the first frame, at 0, to the second.
  int skin = 0;
  std::shared_ptr<const formats::Skin> own_skin;
  Flags<Look> looks;
  float opacity = 1;
};

struct Lamp {
  float radius = 0;
  Vec3 colour;
};

// Its lights come first, since they fall on its models.
class Stage {
 public:
  static constexpr std::size_t most_lights = 32;
  static constexpr std::size_t most_models = 2048;

  // The world has its eye, lens, time and styles already.
  Stage(scene::LightmapWorld& world, const scene::Viewport& viewport, bool is_infrared)
      : world_(world), frustum_(world, viewport), is_infrared_(is_infrared) {}

  scene::LightmapWorld& world() { return world_; }

  void light(Vec3 origin, const Lamp& lamp);
  void show(const Model& model, const Appearance& appearance);
  void hold(const Model& model, const Appearance& appearance, bool is_left_handed);

 private:
  scene::MeshInstance mesh_of(const Model& model, const Appearance& appearance) const;
  Vec3 light_on(const Appearance& appearance) const;

  scene::LightmapWorld& world_;
  scene::Frustum frustum_;
  bool is_infrared_;
};

}  // namespace mesquite::games::quake2
