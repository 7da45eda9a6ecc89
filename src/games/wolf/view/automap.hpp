// A plan of what the player has seen, with north at the top.
#pragma once

#include <cstdint>

#include "base/archive.hpp"
#include "game/controls.hpp"
#include "games/wolf/level.hpp"
#include "games/wolf/view/canvas.hpp"

namespace mesquite::games::wolf::view {

class Automap {
 public:
  bool is_open() const { return is_open_; }

  void forget() { *this = {}; }
  void observe(const Level& level);
  // Unless it follows the player, it takes the keys that would move them.
  void steer(game::Controls& controls, const Level& level);

  void draw(Canvas& canvas, const Level& level, scene::Area area, TilePoint player, double degrees) const;

 private:
  // The rest is a passing way of looking.
  friend void fields(auto& archive, Automap& map) { archive(map.seen_, map.marked_); }

  bool is_beside_seen(TileSpot spot) const;

  PerTile<std::uint8_t> seen_;
  PerTile<bool> marked_;
  bool is_open_ = false;
  bool shows_all_ = false;
  bool shows_grid_ = false;
  float tile_width_ = 8;             // In canvas units.
  std::optional<TilePoint> centre_;  // Unless it follows the player.
};

}  // namespace mesquite::games::wolf::view
