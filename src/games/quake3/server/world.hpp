// A map with the game's entities in it: what a moving box meets, and what can be seen from where.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "base/error.hpp"
#include "games/quake3/collision/collision_map.hpp"
#include "games/quake3/server/area_portals.hpp"
#include "games/quake3/server/box_index.hpp"
#include "games/quake3/server/entities.hpp"

namespace mesquite::games::quake3 {

// Its functions throw GameFault for what the game has got wrong.
class World {
 public:
  explicit World(std::shared_ptr<const CollisionMap> map);

  const CollisionMap& map() const { return *map_; }
  const Entities& entities() const { return entities_; }
  void locate_entities(const vm::qvm::Call& call) { entities_.locate(call); }

  // Only what is linked can be met or seen. It is linked again whenever it has moved.
  void link(SharedEntity& entity);
  void unlink(SharedEntity& entity);
  void give_model(SharedEntity& entity, int model);
  // Between the two areas that it touches.
  void adjust_portal(const SharedEntity& entity, bool is_open);

  // `passed` is left out, with what it owns and what its owner owns.
  Trace sweep(const Sweep& sweep, int passed) const;
  Trace sweep_against(const Sweep& sweep, int entity) const;
  bool touches(const Box& box, bool is_capsule, const SharedEntity& entity) const;
  std::int32_t contents_at(Vec3 point, int passed) const;
  void for_each_touching(const Box& box, const auto& visit) const { index_.for_each_touching(box, visit); }

  const AreaPortals& portals() const { return portals_; }
  const formats::quake3::Leaf& leaf_at(Vec3 point) const { return map_->map().leaves[map_->leaf_at(point)]; }
  bool may_see(Vec3 from, Vec3 to, bool heeds_doors) const;
  bool may_see(const formats::quake3::Leaf& from, int entity);

 private:
  // The parts of the map that an entity reaches. Most move many times between two looks, so it is found when needed.
  struct Reach {
    Box box;
    bool is_known = false;
    bool is_everywhere = false;
    std::array<int, 2> areas{};
    std::vector<int> clusters;
  };

  Body body_of(const SharedEntity& entity) const;
  const Reach& reach_of(int entity);

  std::shared_ptr<const CollisionMap> map_;
  Entities entities_;
  BoxIndex index_;
  AreaPortals portals_;
  std::vector<Reach> reaches_ = std::vector<Reach>(max_entities);
};

}  // namespace mesquite::games::quake3
