// What bots know of the game's weapons. The library only keeps it: the game aims by it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/vec3.hpp"
#include "games/quake3/bots/record.hpp"
#include "games/quake3/script/reader.hpp"

namespace mesquite::games::quake3::bots {

inline constexpr int max_weapon_kinds = 256;
inline constexpr std::size_t max_projectile_kinds = 256;

// As the modules lay out `projectileinfo_t`.
struct ProjectileKind {
  ShortText name{};
  ShortText model{};
  std::int32_t flags = 0;
  float gravity = 0;
  std::int32_t damage = 0;
  float radius = 0;
  std::int32_t damage_on_sight = 0;
  std::int32_t damage_kinds = 0;
  std::int32_t healing = 0;
  float push = 0;
  float fuse_time = 0;
  float bounce = 0;
  float bounce_friction = 0;
  float least_bounce = 0;
};

// As the modules lay out `weaponinfo_t`.
struct WeaponKind {
  std::int32_t exists = 0;
  std::int32_t number = 0;
  ShortText name{};
  ShortText model{};
  std::int32_t level = 0;
  std::int32_t inventory_slot = 0;
  std::int32_t flags = 0;
  ShortText projectile_name{};
  std::int32_t projectile_count = 0;
  float spread_across = 0;
  float spread_up = 0;
  float speed = 0;
  float acceleration = 0;
  Vec3 recoil;
  Vec3 muzzle;
  Vec3 muzzle_angles;
  float lift = 0;
  std::int32_t ammunition_used = 0;
  std::int32_t ammunition_slot = 0;
  float raising_time = 0;
  float reload_time = 0;
  float spin_up_time = 0;
  float spin_down_time = 0;
  ProjectileKind projectile;
};
static_assert(sizeof(WeaponKind) == 552);

// By number, with gaps. Throws DataError.
std::vector<WeaponKind> read_weapon_kinds(script::Reader& reader);

}  // namespace mesquite::games::quake3::bots
