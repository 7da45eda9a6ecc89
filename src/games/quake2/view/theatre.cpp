#include "games/quake2/view/theatre.hpp"

#include <span>
#include <utility>

namespace mesquite::games::quake2 {
namespace {

SkySettings sky_of(const KnownLevel& level) {
  return {level.config_string(config::sky), level.config_string(config::sky_spin),
          level.config_string(config::sky_axis)};
}

}  // namespace

Theatre::Theatre(const Assets& assets, const KnownLevel& level)
    : art_(assets.art()),
      level_(level),
      map_path_(level.map_path()),
      config_changes_(level.config_changes),
      scenery_(art_, map_path_, sky_of(level)),
      wardrobe_(assets, level, scenery_.map()) {}

void Theatre::observe(double step_seconds) {
  // The map stays loaded, and only the sky can be new.
  if (std::exchange(config_changes_, level_.config_changes) != level_.config_changes)
    scenery_ = Scenery(art_, map_path_, sky_of(level_));
  particles_.set_time(level_.previous_clock);
  cast_.observe();
  displays_.observe();
  hearing_.advance(step_seconds);
}

scene::LightmapWorld Theatre::world_at(double now, const scene::Placement& eye, const scene::Lens& lens,
                                       const scene::Viewport& viewport, const Preferences& preferences) {
  const auto styles = std::span(level_.config_strings).subspan(config::light_styles, max_precached);
  scene::LightmapWorld world = scenery_.world_at(now, eye, lens, styles, level_.open_areas);
  world.gamma = preferences.gamma;
  Stage stage(world, viewport, level_.player.vision.has(Vision::Infrared));
  if (preferences.has_dynamic_light) {
    displays_.describe_lights(stage);
    cast_.describe_lights(stage);
  }
  if (preferences.shows_entities) {
    cast_.describe(stage);
    displays_.describe(stage);
  }
  particles_.describe(now, world.particles);
  if (!preferences.shows_particles) world.particles.clear();
  return world;
}

}  // namespace mesquite::games::quake2
