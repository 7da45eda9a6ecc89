#include "games/quake1/view/preferences.hpp"

#include <algorithm>
#include <array>

namespace mesquite::games::quake1 {
namespace {

constexpr auto default_values = std::to_array<brush::DefaultValue>({
    {"fov", "90"},           {"viewsize", "100"},      {"gamma", "1"},           {"crosshair", "0"},
    {"sensitivity", "3"},    {"m_yaw", "0.022"},       {"m_pitch", "0.022"},     {"volume", "0.7"},
    {"bgmvolume", "1"},      {"ambient_level", "0.3"}, {"cl_bob", "0.02"},       {"cl_bobcycle", "0.6"},
    {"cl_rollangle", "2"},   {"cl_rollspeed", "200"},  {"v_kicktime", "0.5"},    {"v_kickroll", "0.6"},
    {"v_kickpitch", "0.6"},  {"v_idlescale", "0"},     {"gl_polyblend", "1"},    {"r_wateralpha", "1"},
    {"con_notifytime", "3"}, {"scr_centertime", "2"},  {"r_drawviewmodel", "1"}, {"r_drawentities", "1"},
    {"r_particles", "1"},    {"r_dynamic", "1"},       {"r_lerpmodels", "1"},    {"r_lerpmove", "1"},
    {"chase_active", "0"},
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

  field_of_view = value("fov", 10, 170);
  view_size = value("viewsize");
  gamma = value("gamma", 0.2F, 3);
  crosshair = value("crosshair");
  yaw_rate = ratio("sensitivity") * ratio("m_yaw", -1);
  pitch_rate = ratio("sensitivity") * ratio("m_pitch", -1);
  volume = ratio("volume");
  music_volume = ratio("bgmvolume");
  ambient_level = value("ambient_level", 0, 1);
  bob = value("cl_bob");
  bob_cycle = value("cl_bobcycle", 0.01F);
  lean = value("cl_rollangle");
  lean_speed = value("cl_rollspeed");
  kick_time = value("v_kicktime", 0.001F);
  kick_roll = value("v_kickroll");
  kick_pitch = value("v_kickpitch");
  sway = value("v_idlescale");
  flashes = value("gl_polyblend", 0, 1);
  liquid_opacity = value("r_wateralpha", 0, 1);
  notice_seconds = value("con_notifytime");
  caption_seconds = value("scr_centertime");
  shows_weapon = value("r_drawviewmodel") != 0;
  shows_entities = value("r_drawentities") != 0;
  shows_particles = value("r_particles") != 0;
  has_dynamic_light = value("r_dynamic") != 0;
  blends_poses = value("r_lerpmodels") != 0;
  smooths_steps = value("r_lerpmove") != 0;
  chases = value("chase_active") != 0;
}

}  // namespace mesquite::games::quake1
