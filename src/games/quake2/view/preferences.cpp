#include "games/quake2/view/preferences.hpp"

#include <algorithm>
#include <array>

#include "base/vec3.hpp"

namespace mesquite::games::quake2 {
namespace {

constexpr auto default_values = std::to_array<brush::DefaultValue>({
    {"crosshair", "0"},
    {"vid_gamma", "1"},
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
  const auto value = [&](std::string_view name, float least = -1000, float most = 1000) {
    return std::clamp(console != nullptr ? console->number(name) : defaults.number(name), least, most);
  };
  // These work on top of the program's own settings, so their defaults change nothing.
  const auto ratio = [&](std::string_view name, float least = 0) { return value(name, least) / defaults.number(name); };

  crosshair = truncated(value("crosshair", 0, 3));
  hand = static_cast<Hand>(std::max(truncated(value("hand", 0, 2)), 0));
  yaw_rate = ratio("sensitivity") * ratio("m_yaw", -1);
  pitch_rate = ratio("sensitivity") * ratio("m_pitch", -1);
  gamma = value("vid_gamma", 0.2F, 3);
  volume = ratio("s_volume");
  music_volume = ratio("ogg_volume");
  notice_seconds = value("con_notifytime");
  caption_seconds = value("scr_centertime");
  shows_weapon = value("cl_gun") != 0 && hand != Hand::Hidden;
  shows_entities = value("cl_entities") != 0;
  shows_particles = value("cl_particles") != 0;
  has_dynamic_light = value("cl_lights") != 0;
  has_blend = value("cl_blend") != 0;
  has_kick = value("cl_kickangles") != 0;
  has_footsteps = value("cl_footsteps") != 0;
}

}  // namespace mesquite::games::quake2
