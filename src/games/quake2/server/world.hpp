// A level's map with the game's entities in it: where they are, what they stop, and what can be seen from where.
#pragma once

#include <memory>

#include "games/brush/area_tree.hpp"
#include "games/quake2/collision/areas.hpp"
#include "games/quake2/collision/collision_map.hpp"
#include "games/quake2/library/entities.hpp"

namespace mesquite::games::quake2 {

enum class Sense : std::uint8_t { Sight, Hearing };

// What may be noticed from one place.
struct Vicinity {
  formats::quake2::ClusterSet clusters;
  std::size_t area = 0;
};

class World {
 public:
  using Kind = brush::AreaTree::Kind;

  World(std::shared_ptr<const CollisionMap> map, Entities entities, const Areas::Portals& portals = {});

  const CollisionMap& map() const { return *map_; }
  const Entities& entities() const { return entities_; }
  Areas& areas() { return areas_; }
  const Areas& areas() const { return areas_; }

  // The game calls it whenever an entity has moved, or changed its size or solidity.
  void link(int number);
  void unlink(int number);

  // With each entity's number and itself. `visit` must link nothing.
  void for_each_in(const Box& box, Kind kind, const auto& visit) const {
    tree_.for_each_near(box, kind, [&](std::uint32_t number) {
      abi::Entity& entity = entities_[static_cast<int>(number)];
      if (entity.solidity != abi::Solidity::None && entity.reach.touches(box)) visit(static_cast<int>(number), entity);
    });
  }

  // It passes through `ignored`, which may be null, and through its owner and all that it owns.
  Trace sweep(const Sweep& sweep, const abi::Entity* ignored) const;
  Contents contents_at(Vec3 point) const;

  Vicinity vicinity_of(Vec3 point, Sense sense) const;
  bool is_within(const Vicinity& vicinity, Vec3 point) const;
  bool is_within(const Vicinity& vicinity, const abi::Entity& entity) const;

 private:
  void find_clusters(abi::Entity& entity) const;
  // Of an entity that is solid as its brushes are.
  Hull hull_of(const abi::Entity& entity) const;

  std::shared_ptr<const CollisionMap> map_;
  Entities entities_;
  Areas areas_;
  brush::AreaTree tree_;
};

}  // namespace mesquite::games::quake2
