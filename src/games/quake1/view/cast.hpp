// The entities in view, moved smoothly between snapshots, with the lights, trails and beams that go with them.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "games/quake1/client/client_state.hpp"
#include "games/quake1/view/particles.hpp"
#include "games/quake1/view/preferences.hpp"
#include "games/quake1/view/props.hpp"
#include "scene/visible_faces.hpp"

namespace mesquite::games::quake1 {

// For one level. It borrows the client's state, which goes on changing.
class Cast {
 public:
  Cast(const Assets& assets, const Props& props, const ClientState& client)
      : assets_(assets), props_(props), client_(client) {}

  // After every step.
  void observe(const Preferences& preferences);
  void show(const message::Effect& effect);
  void show(const message::Particles& puff);

  // Where an entity is at that moment. Its last known place, if it is out of view.
  Looks looks_at(std::size_t entity, double now) const;

  // The world has its eye, lens, time and styles already.
  void describe(const Preferences& preferences, const scene::Viewport& viewport, bool shows_player,
                scene::LightmapWorld& world);
  void describe_weapon(const scene::Placement& placement, scene::LightmapWorld& world) const;

 private:
  // A value that is on its way from another.
  template <class Value>
  struct Change {
    Value from{};
    double begins = 0;
    double lasts = 0;

    float part_at(double now) const {
      return lasts > 0 ? static_cast<float>(std::min((now - begins) / lasts, 1.0)) : 1;
    }
  };

  struct Track {
    Looks looks;
    std::uint32_t last_seen = 0;  // In `sightings_`.
    Change<Looks> move;
    Change<std::uint16_t> frame;
    double moved_at = 0;
  };

  struct Flash {
    scene::PointLight light;
    float fading = 0;  // Of its radius, each second.
    double born = 0;
    double dies = 0;
  };

  struct Beam {
    const Model* model = nullptr;
    Vec3 start;
    Vec3 end;
    double dies = 0;
  };

  const Model& model_named(std::string_view path);
  void follow(Track& track, const message::Update& update, const Preferences& preferences) const;
  void flash(const Flash& flash);
  void describe_lights(scene::LightmapWorld& world) const;
  void describe_scenery(const scene::Frustum& frustum, scene::LightmapWorld& world);
  void describe_beam(const Beam& beam, Vec3 start, const scene::Frustum& frustum, scene::LightmapWorld& world) const;
  void add(const Model& model, const Looks& looks, const Change<std::uint16_t>& frame, std::size_t entity,
           const scene::Frustum* frustum, scene::LightmapWorld& world) const;

  const Assets& assets_;
  const Props& props_;
  const ClientState& client_;
  std::map<std::string_view, Model> beam_models_;

  std::uint32_t snapshots_ = 0;
  std::uint32_t sightings_ = 1;
  double last_snapshot_time_ = 0;
  std::vector<Track> tracks_;
  std::vector<std::uint16_t> in_view_;
  Track weapon_;

  Particles particles_;
  std::vector<Flash> flashes_;
  std::map<std::uint16_t, Beam> beams_;  // By owner.
  std::vector<formats::ColourMap> clothes_;

  // What can be seen from the eye's leaf.
  std::size_t scenery_leaf_ = 0;
  std::size_t scenery_count_ = 0;
  std::vector<std::size_t> scenery_in_view_;
};

}  // namespace mesquite::games::quake1
