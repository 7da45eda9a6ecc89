// The game's entities, as the module describes them to the bots each frame.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/vec3.hpp"
#include "games/quake3/collision/collision_map.hpp"

namespace mesquite::games::quake3::bots {

inline constexpr int max_entities = 1024;
inline constexpr int world_entity = 1022;
inline constexpr int no_entity = 1023;

namespace entity_type {
inline constexpr std::int32_t item = 2;
inline constexpr std::int32_t missile = 3;
inline constexpr std::int32_t mover = 4;
}  // namespace entity_type

// What the library keeps for the module and hardly looks at.
struct EntityDetails {
  enum Solidity : std::int32_t { Bounded = 2, Modelled = 3 };

  std::int32_t ground_entity = 0;
  std::int32_t solidity = 0;
  std::int32_t model = 0;
  std::array<std::int32_t, 5> effects{};  // A second model, a frame, an event, its parameter, and power-ups.
  std::int32_t weapon = 0;
  std::array<std::int32_t, 2> animations{};
};

// As the modules lay out `bot_entitystate_t`.
struct EntityUpdate {
  std::int32_t type = 0;
  std::int32_t flags = 0;
  Vec3 origin;
  Vec3 angles;
  Vec3 old_origin;
  Box box;
  EntityDetails details;
};
static_assert(sizeof(EntityUpdate) == 112);

// As the modules lay out `aas_entityinfo_t`.
struct Entity {
  std::int32_t is_present = 0;  // Whether it has been described in this frame. If not, the rest is as it last was.
  std::int32_t type = 0;
  std::int32_t flags = 0;
  float update_time = 0;
  float update_interval = 0;
  std::int32_t number = 0;
  Vec3 origin;
  Vec3 angles;
  Vec3 old_origin;
  Vec3 previous_origin;  // At the update before.
  Box box;
  EntityDetails details;
};
static_assert(sizeof(Entity) == 140);

// A door, a lift or the like. Only such entities stand in the way of what bots foresee.
struct Obstacle {
  int entity = 0;
  Box bounds;
};

// Any number may be asked for: one out of range is an entity that is all zeros.
class EntityTable {
 public:
  EntityTable();

  const Entity& operator[](int number) const { return entities_[is_entity(number) ? number : max_entities]; }
  static bool is_entity(int number) { return number >= 0 && number < max_entities; }
  // Those described in this frame, in the order in which they were.
  const std::vector<int>& present() const { return present_; }
  const std::vector<Obstacle>& obstacles() const { return obstacles_; }
  std::optional<Vec3> origin_of_mover(int model) const;

  void start_frame();
  void update(int number, const EntityUpdate& update, float time, const CollisionMap& map);

 private:
  std::vector<Entity> entities_;
  std::vector<int> present_;
  std::vector<Obstacle> obstacles_;
};

// Zero for a model that the map lacks.
Box bounds_of_model(const CollisionMap& map, int model);

}  // namespace mesquite::games::quake3::bots
