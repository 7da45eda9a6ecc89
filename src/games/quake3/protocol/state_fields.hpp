// The fields of entities and players, in the order and at the widths in which they are sent.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "games/quake3/state.hpp"

namespace mesquite::games::quake3 {

inline constexpr std::uint8_t as_float = 0;

struct StateField {
  std::uint16_t offset = 0;
  std::uint8_t width = 0;  // In bits.
  bool has_sign = false;
};

inline constexpr auto entity_fields = std::to_array<StateField>({
    {offsetof(EntityState, path.time), 32},
    {offsetof(EntityState, path.base.x), as_float},
    {offsetof(EntityState, path.base.y), as_float},
    {offsetof(EntityState, path.delta.x), as_float},
    {offsetof(EntityState, path.delta.y), as_float},
    {offsetof(EntityState, path.base.z), as_float},
    {offsetof(EntityState, turning.base.y), as_float},
    {offsetof(EntityState, path.delta.z), as_float},
    {offsetof(EntityState, turning.base.x), as_float},
    {offsetof(EntityState, event), 10},
    {offsetof(EntityState, angles2.y), as_float},
    {offsetof(EntityState, type), 8},
    {offsetof(EntityState, torso_animation), 8},
    {offsetof(EntityState, event_parameter), 8},
    {offsetof(EntityState, legs_animation), 8},
    {offsetof(EntityState, ground_entity), 10},
    {offsetof(EntityState, path.type), 8},
    {offsetof(EntityState, flags), 19},
    {offsetof(EntityState, other_entity), 10},
    {offsetof(EntityState, weapon), 8},
    {offsetof(EntityState, client), 8},
    {offsetof(EntityState, angles.y), as_float},
    {offsetof(EntityState, path.duration), 32},
    {offsetof(EntityState, turning.type), 8},
    {offsetof(EntityState, origin.x), as_float},
    {offsetof(EntityState, origin.y), as_float},
    {offsetof(EntityState, origin.z), as_float},
    {offsetof(EntityState, solid), 24},
    {offsetof(EntityState, powerups), 16},
    {offsetof(EntityState, model), 8},
    {offsetof(EntityState, other_entity2), 10},
    {offsetof(EntityState, loop_sound), 8},
    {offsetof(EntityState, generic), 8},
    {offsetof(EntityState, origin2.z), as_float},
    {offsetof(EntityState, origin2.x), as_float},
    {offsetof(EntityState, origin2.y), as_float},
    {offsetof(EntityState, model2), 8},
    {offsetof(EntityState, angles.x), as_float},
    {offsetof(EntityState, time), 32},
    {offsetof(EntityState, turning.time), 32},
    {offsetof(EntityState, turning.duration), 32},
    {offsetof(EntityState, turning.base.z), as_float},
    {offsetof(EntityState, turning.delta.x), as_float},
    {offsetof(EntityState, turning.delta.y), as_float},
    {offsetof(EntityState, turning.delta.z), as_float},
    {offsetof(EntityState, time2), 32},
    {offsetof(EntityState, angles.z), as_float},
    {offsetof(EntityState, angles2.x), as_float},
    {offsetof(EntityState, angles2.z), as_float},
    {offsetof(EntityState, constant_light), 32},
    {offsetof(EntityState, frame), 16},
});
static_assert(entity_fields.size() == sizeof(EntityState) / 4 - 1);

inline constexpr auto player_fields = std::to_array<StateField>({
    {offsetof(PlayerState, command_time), 32},
    {offsetof(PlayerState, origin.x), as_float},
    {offsetof(PlayerState, origin.y), as_float},
    {offsetof(PlayerState, bob_cycle), 8},
    {offsetof(PlayerState, velocity.x), as_float},
    {offsetof(PlayerState, velocity.y), as_float},
    {offsetof(PlayerState, view_angles.y), as_float},
    {offsetof(PlayerState, view_angles.x), as_float},
    {offsetof(PlayerState, weapon_time), 16, true},
    {offsetof(PlayerState, origin.z), as_float},
    {offsetof(PlayerState, velocity.z), as_float},
    {offsetof(PlayerState, legs_timer), 8},
    {offsetof(PlayerState, move_time), 16, true},
    {offsetof(PlayerState, event_sequence), 16},
    {offsetof(PlayerState, torso_animation), 8},
    {offsetof(PlayerState, movement_direction), 4},
    {offsetof(PlayerState, events), 8},
    {offsetof(PlayerState, legs_animation), 8},
    {offsetof(PlayerState, events) + 4, 8},
    {offsetof(PlayerState, move_flags), 16},
    {offsetof(PlayerState, ground_entity), 10},
    {offsetof(PlayerState, weapon_state), 4},
    {offsetof(PlayerState, flags), 16},
    {offsetof(PlayerState, external_event), 10},
    {offsetof(PlayerState, gravity), 16},
    {offsetof(PlayerState, speed), 16},
    {offsetof(PlayerState, delta_angles) + 4, 16},
    {offsetof(PlayerState, external_event_parameter), 8},
    {offsetof(PlayerState, view_height), 8, true},
    {offsetof(PlayerState, damage_event), 8},
    {offsetof(PlayerState, damage_yaw), 8},
    {offsetof(PlayerState, damage_pitch), 8},
    {offsetof(PlayerState, damage_count), 8},
    {offsetof(PlayerState, generic), 8},
    {offsetof(PlayerState, move_type), 8},
    {offsetof(PlayerState, delta_angles), 16},
    {offsetof(PlayerState, delta_angles) + 8, 16},
    {offsetof(PlayerState, torso_timer), 12},
    {offsetof(PlayerState, event_parameters), 8},
    {offsetof(PlayerState, event_parameters) + 4, 8},
    {offsetof(PlayerState, client), 8},
    {offsetof(PlayerState, weapon), 5},
    {offsetof(PlayerState, view_angles.z), as_float},
    {offsetof(PlayerState, grapple_point.x), as_float},
    {offsetof(PlayerState, grapple_point.y), as_float},
    {offsetof(PlayerState, grapple_point.z), as_float},
    {offsetof(PlayerState, jump_pad), 10},
    {offsetof(PlayerState, loop_sound), 16},
});

inline constexpr int counters_in_set = 16;

// They follow the player's other fields, and have signs.
struct CounterSet {
  std::array<std::int32_t, counters_in_set> PlayerState::* values;
  std::uint8_t width;
};

inline constexpr auto counter_sets = std::to_array<CounterSet>({
    {&PlayerState::stats, 16},
    {&PlayerState::persistent, 16},
    {&PlayerState::ammo, 16},
    {&PlayerState::powerups, 32},
});

}  // namespace mesquite::games::quake3
