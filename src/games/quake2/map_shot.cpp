#include "games/quake2/map_shot.hpp"

#include <utility>

#include "games/quake2/server/headless.hpp"
#include "games/quake2/view/theatre.hpp"

namespace mesquite::games::quake2 {

void describe_shot(const std::shared_ptr<const Assets>& assets, const game::Setup& setup, const game::Shot& shot,
                   const scene::Viewport& viewport, scene::Frame& frame) {
  const auto narrow = [](double value) { return static_cast<float>(value); };
  const scene::Placement eye{{narrow(shot.eye[0]), narrow(shot.eye[1]), narrow(shot.eye[2])},
                             axes_of({narrow(shot.pitch), narrow(shot.yaw), 0})};
  const Vec3 edge = heading(narrow(shot.field_of_view / 2));
  const float half_width = narrow(viewport.width / 2.0);
  const float focal = half_width * edge.x / edge.y;
  const scene::Lens lens{focal, narrow(focal / viewport.pixel_aspect), half_width, narrow(viewport.height / 2.0)};

  LevelSnapshot snapshot = snapshot_of_level(assets, setup, shot.seconds, eye.origin);
  KnownLevel level{.config_strings = std::move(snapshot.config_strings), .frames = 1};
  level.listing.player = -1;
  level.frame_time = level.clock = level.previous_clock = shot.seconds;
  for (const EntityState& entity : snapshot.entities) level.entities.push_back({entity, entity});
  // Without the doors, what they would hide is in view.
  if (!shot.is_world_only) level.open_areas = std::move(snapshot.open_areas);

  Preferences plain;
  plain.has_dynamic_light = plain.shows_entities = !shot.is_world_only;
  plain.shows_particles = false;
  Theatre theatre(*assets, level);
  theatre.observe(0);
  frame.passes.emplace_back(theatre.world_at(shot.seconds, eye, lens, viewport, plain));
  frame.palette = &assets->art().colouring()->palette;
}

}  // namespace mesquite::games::quake2
