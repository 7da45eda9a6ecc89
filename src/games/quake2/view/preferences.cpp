#include "games/quake2/view/preferences.hpp"

#include <algorithm>
#include <array>

#include "base/vec3.hpp"
#include "games/console/dials.hpp"

namespace mesquite::games::quake2 {
namespace {

constexpr auto default_values = std::to_array<brush::DefaultValue>({
    {"crosshair", "0"},
    {"vid_gamma", "1"},
    {"gl_modulate", "1.5"},  // As bright as the original's software renderer.
    {"sensitivity", "3"},
    {"m_yaw", "0.022"},
    {"m_pitch", "0.022"},
    {"s_volume", "0.7"},
    {"ogg_volume", "0.7"},
    {"con_notifytime", "3"},
    {"scr_centertime", "2.5"},
    {"cl_gun", "1"},
    {"cl_entities", "1"},
    {"cl_particles", "1"},
    {"cl_lights", "1"},
    {"cl_blend", "1"},
    {"cl_kickangles", "1"},
    {"cl_footsteps", "1"},
});

}  // namespace

std::span<const brush::DefaultValue> view_variables() { return default_values; }

Preferences::Preferences(const game::Console* console) {
  static const brush::Variables defaults(default_values);
  const games::console::Dials dials(console, defaults);

  crosshair = truncated(dials.value("crosshair", 0, 3));
  hand = static_cast<Hand>(std::max(truncated(dials.value("hand", 0, 2)), 0));
  yaw_rate = dials.ratio("sensitivity") * dials.ratio("m_yaw", -1);
  pitch_rate = dials.ratio("sensitivity") * dials.ratio("m_pitch", -1);
  gamma = dials.value("vid_gamma", 0.2F, 3);
  light_scale = dials.value("gl_modulate", 0, 4);
  volume = dials.ratio("s_volume");
  music_volume = dials.ratio("ogg_volume");
  notice_seconds = dials.value("con_notifytime");
  caption_seconds = dials.value("scr_centertime");
  shows_weapon = dials.value("cl_gun") != 0 && hand != Hand::Hidden;
  shows_entities = dials.value("cl_entities") != 0;
  shows_particles = dials.value("cl_particles") != 0;
  has_dynamic_light = dials.value("cl_lights") != 0;
  has_blend = dials.value("cl_blend") != 0;
  has_kick = dials.value("cl_kickangles") != 0;
  has_footsteps = dials.value("cl_footsteps") != 0;
}

}  // namespace mesquite::games::quake2
