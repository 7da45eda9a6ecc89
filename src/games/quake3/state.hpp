// The state that the engine, the modules and the network share. The modules fix every layout here.
#pragma once

#include <array>
#include <cstdint>

#include "base/vec3.hpp"

namespace mesquite::games::quake3 {

inline constexpr int max_clients = 64;
inline constexpr int max_entities = 1024;
inline constexpr int no_entity = max_entities - 1;
inline constexpr int world_entity = max_entities - 2;
inline constexpr int max_config_strings = 1024;

// The config strings that the engine itself reads.
inline constexpr int server_info_string = 0;
inline constexpr int system_info_string = 1;

// The `solid` of an entity whose shape is one of the map's models.
inline constexpr std::int32_t solid_brush_model = 0xFFFFFF;

// A bit for each area of the map that cannot be seen.
using AreaMask = std::array<std::uint8_t, 32>;

struct Trajectory {
  std::int32_t type = 0;
  std::int32_t time = 0;
  std::int32_t duration = 0;
  Vec3 base;
  Vec3 delta;
};

struct EntityState {
  std::int32_t number = 0;
  std::int32_t type = 0;
  std::int32_t flags = 0;
  Trajectory path;
  Trajectory turning;
  std::int32_t time = 0;
  std::int32_t time2 = 0;
  Vec3 origin;
  Vec3 origin2;
  Vec3 angles;
  Vec3 angles2;
  std::int32_t other_entity = 0;
  std::int32_t other_entity2 = 0;
  std::int32_t ground_entity = 0;
  std::int32_t constant_light = 0;
  std::int32_t loop_sound = 0;
  std::int32_t model = 0;
  std::int32_t model2 = 0;
  std::int32_t client = 0;
  std::int32_t frame = 0;
  std::int32_t solid = 0;
  std::int32_t event = 0;
  std::int32_t event_parameter = 0;
  std::int32_t powerups = 0;
  std::int32_t weapon = 0;
  std::int32_t legs_animation = 0;
  std::int32_t torso_animation = 0;
  std::int32_t generic = 0;
};
static_assert(sizeof(EntityState) == 208);

struct PlayerState {
  std::int32_t command_time = 0;
  std::int32_t move_type = 0;
  std::int32_t bob_cycle = 0;
  std::int32_t move_flags = 0;
  std::int32_t move_time = 0;
  Vec3 origin;
  Vec3 velocity;
  std::int32_t weapon_time = 0;
  std::int32_t gravity = 0;
  std::int32_t speed = 0;
  std::array<std::int32_t, 3> delta_angles{};
  std::int32_t ground_entity = 0;
  std::int32_t legs_timer = 0;
  std::int32_t legs_animation = 0;
  std::int32_t torso_timer = 0;
  std::int32_t torso_animation = 0;
  std::int32_t movement_direction = 0;
  Vec3 grapple_point;
  std::int32_t flags = 0;
  std::int32_t event_sequence = 0;
  std::array<std::int32_t, 2> events{};
  std::array<std::int32_t, 2> event_parameters{};
  std::int32_t external_event = 0;
  std::int32_t external_event_parameter = 0;
  std::int32_t external_event_time = 0;
  std::int32_t client = 0;
  std::int32_t weapon = 0;
  std::int32_t weapon_state = 0;
  Vec3 view_angles;
  std::int32_t view_height = 0;
  std::int32_t damage_event = 0;
  std::int32_t damage_yaw = 0;
  std::int32_t damage_pitch = 0;
  std::int32_t damage_count = 0;
  std::array<std::int32_t, 16> stats{};
  std::array<std::int32_t, 16> persistent{};
  std::array<std::int32_t, 16> powerups{};
  std::array<std::int32_t, 16> ammo{};
  std::int32_t generic = 0;
  std::int32_t loop_sound = 0;
  std::int32_t jump_pad = 0;
  std::int32_t ping = 0;
  std::int32_t move_frame_count = 0;
  std::int32_t jump_pad_frame = 0;
  std::int32_t entity_event_sequence = 0;

  std::int32_t health() const { return stats[0]; }
  std::int32_t score() const { return persistent[0]; }
};
static_assert(sizeof(PlayerState) == 468);

struct UserCommand {
  std::int32_t server_time = 0;
  std::array<std::int32_t, 3> angles{};  // In 65536ths of a turn.
  std::int32_t buttons = 0;
  std::uint8_t weapon = 0;
  std::int8_t forward = 0;
  std::int8_t right = 0;
  std::int8_t up = 0;

  friend bool operator==(const UserCommand&, const UserCommand&) = default;
};
static_assert(sizeof(UserCommand) == 24);

}  // namespace mesquite::games::quake3
