// Turns a scene and one outlook on it into batches.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "scene/shaded/batcher.hpp"
#include "scene/shaded/model_store.hpp"
#include "scene/shaded/portals.hpp"
#include "scene/shaded/sky.hpp"
#include "scene/shaded/surface_finder.hpp"

namespace mesquite::scene::shaded {

struct Scene {
  struct Polygon {
    Handle shader;
    Range vertices;
  };

  std::vector<Entity> entities;  // Their numbers are finite.
  std::vector<Polygon> polygons;
  std::vector<PolygonVertex> vertices;
  std::vector<Light> lights;
};

// All that a view is made from.
struct Subject {
  const Scene& scene;
  const Camera& camera;
  const Settings& settings;
  const MaterialStore& materials;
  const ModelStore& models;
  const Material& beam;
  const Material* flat_shadow;  // Null for none.
  const World* world;           // It may be there only for its models.
  SurfaceFinder* finder;        // Null unless the world itself is drawn.
};

class ViewBuilder {
 public:
  ViewBuilder(const Subject& subject, const Outlook& outlook, bool is_in_portal, Batcher& batcher, DrawList& list);

  // Once.
  Range build();
  // The nearest that was met. One portal is never seen through another.
  const std::optional<Outlook>& portal() const { return portal_; }

 private:
  // What surfaces belong to: an entity, or the world.
  struct Owner {
    std::uint32_t instance = 0;
    float shader_start = 0;
    float shadow_plane = 0;
    Batcher::Depth depth = Batcher::Depth::Unknown;
  };
  // Where the triangles that are being added start.
  struct Start {
    std::size_t vertex;
    std::size_t index;
  };
  struct SkyInSight {
    const Material* material;
    const Fog* fog;
    SkyBox box;
  };

  void add_world();
  void add_map_surface(const Surface& surface, const Owner& owner, Vec3 own_eye, std::span<const Light> own_lights);
  void uncover_sky(const Surface& surface, const Orientation& placement);
  void add_skies();
  void add_polygon(const Scene::Polygon& polygon);

  void add_entity(const Entity& entity);
  Owner add_owner(const Entity& entity, const Orientation& placement);
  void add_map_model(const Entity& entity, const formats::quake3::MapModel& model);
  void add_mesh(const Entity& entity, const Model& model);
  const Model::Level& level_for(const Entity& entity, const Model& model, const Box& bounds) const;
  const Material* material_for(const Entity& entity, const Model::Level& level, std::size_t surface) const;

  Start start() const { return {list_.triangles.vertices.size(), list_.triangles.indices.size()}; }
  Batch batch_for(const Material& material, const Owner& owner, const Fog* fog) const;
  // For the triangles since then.
  void submit(Start since, Batch batch, const Owner& owner);
  const Fog* fog_at(const Box& box) const { return subject_.finder != nullptr ? subject_.world->fog_at(box) : nullptr; }

  const Subject& subject_;
  const Outlook& outlook_;
  bool is_in_portal_;
  Batcher& batcher_;
  DrawList& list_;
  std::vector<Plane> planes_;
  std::vector<SkyInSight> skies_;
  ConvexPolygon piece_;
  std::optional<Outlook> portal_;
};

}  // namespace mesquite::scene::shaded
