#include "games/quake1/view/preferences.hpp"

#include <array>

#include "games/console/dials.hpp"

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
  const games::console::Dials dials(console, defaults);

  field_of_view = dials.value("fov", 10, 170);
  view_size = dials.value("viewsize");
  gamma = dials.value("gamma", 0.2F, 3);
  crosshair = dials.value("crosshair");
  yaw_rate = dials.ratio("sensitivity") * dials.ratio("m_yaw", -1);
  pitch_rate = dials.ratio("sensitivity") * dials.ratio("m_pitch", -1);
  volume = dials.ratio("volume");
  music_volume = dials.ratio("bgmvolume");
  ambient_level = dials.value("ambient_level", 0, 1);
  bob = dials.value("cl_bob");
  bob_cycle = dials.value("cl_bobcycle", 0.01F);
  lean = dials.value("cl_rollangle");
  lean_speed = dials.value("cl_rollspeed");
  kick_time = dials.value("v_kicktime", 0.001F);
  kick_roll = dials.value("v_kickroll");
  kick_pitch = dials.value("v_kickpitch");
  sway = dials.value("v_idlescale");
  flashes = dials.value("gl_polyblend", 0, 1);
  liquid_opacity = dials.value("r_wateralpha", 0, 1);
  notice_seconds = dials.value("con_notifytime");
  caption_seconds = dials.value("scr_centertime");
  shows_weapon = dials.value("r_drawviewmodel") != 0;
  shows_entities = dials.value("r_drawentities") != 0;
  shows_particles = dials.value("r_particles") != 0;
  has_dynamic_light = dials.value("r_dynamic") != 0;
  blends_poses = dials.value("r_lerpmodels") != 0;
  smooths_steps = dials.value("r_lerpmove") != 0;
  chases = dials.value("chase_active") != 0;
}

}  // namespace mesquite::games::quake1
