// Describes the floor as the player sees it.
#pragma once

#include <vector>

#include "games/wolf/view/motion.hpp"
#include "scene/tile_world.hpp"

namespace mesquite::games::wolf::view {

struct Shot {
  scene::Area area;
  float fraction = 1;
  double degrees = 0;
  bool is_classic = false;  // Then it lists just what the DOS game would.
};

class WorldPass {
 public:
  // The pass borrows from this object.
  scene::TileWorld describe(const Session& session, const Motion& motion, const Shot& shot);

 private:
  void list_as_dos_would(const Level& level, const Motion& motion, float fraction);
  void list_everything(const Level& level, const Motion& motion, const scene::TileWorld& world, float fraction);
  void list_foreground(const Session& session, bool is_classic);

  scene::TileGrid grid_;
  std::vector<scene::TileSprite> sprites_;
  std::vector<int> foreground_;
};

}  // namespace mesquite::games::wolf::view
