#include "games/quake3/bots/navigation/entity_table.hpp"

namespace mesquite::games::quake3::bots {
namespace {

// Wide enough for it to be turned in any way, if it is turned at all.
Box turned_bounds(const Box& box, Vec3 angles) {
  if (angles == Vec3()) return box;
  return Box().widened(all_axes(length(highest(highest(box.low, -box.low), highest(box.high, -box.high)))));
}

}  // namespace

Box bounds_of_model(const CollisionMap& map, int model) {
  return model >= 0 && model < map.model_count() ? map.model_bounds(model) : Box();
}

EntityTable::EntityTable() : entities_(max_entities + 1) {
  for (int number = 0; number < max_entities; ++number) entities_[number].number = number;
}

std::optional<Vec3> EntityTable::origin_of_mover(int model) const {
  for (const Obstacle& obstacle : obstacles_) {
    const Entity& entity = entities_[obstacle.entity];
    if (entity.type == entity_type::mover && entity.details.model == model) return entity.origin;
  }
  return std::nullopt;
}

void EntityTable::start_frame() {
  for (const int number : present_) entities_[number].is_present = 0;
  present_.clear();
  obstacles_.clear();
}

void EntityTable::update(int number, const EntityUpdate& update, float time, const CollisionMap& map) {
  if (!is_entity(number)) return;
  Entity& entity = entities_[number];
  if (entity.is_present == 0) {
    present_.push_back(number);
  } else {
    std::erase_if(obstacles_, [&](const Obstacle& obstacle) { return obstacle.entity == number; });
  }
  entity.is_present = 1;
  entity.type = update.type;
  entity.flags = update.flags;
  entity.update_interval = time - entity.update_time;
  entity.update_time = time;
  entity.previous_origin = entity.origin;
  entity.origin = update.origin;
  entity.old_origin = update.old_origin;
  entity.details = update.details;

  if (update.details.solidity == EntityDetails::Bounded) {
    entity.angles = update.angles;
    entity.box = update.box;
  } else if (update.details.solidity == EntityDetails::Modelled) {
    entity.angles = update.angles;
    entity.box = turned_bounds(bounds_of_model(map, update.details.model), update.angles);
    if (number != world_entity) obstacles_.push_back({number, entity.box + entity.origin});
  }
}

}  // namespace mesquite::games::quake3::bots
