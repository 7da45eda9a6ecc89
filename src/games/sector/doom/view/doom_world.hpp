// The level through a player's eyes, for the renderer.
#pragma once

#include "games/sector/doom/content.hpp"
#include "games/sector/view/world_pass.hpp"

namespace mesquite::games::sector::doom::view {

// Which of PLAYPAL's palettes shows the player's pain, pickups and radiation suit.
int flash_palette(const Player& player);

class DoomWorld {
 public:
  explicit DoomWorld(const Content& content);

  void enter(const Level& level);

  // All but the area and the lines seen. The pass borrows from this and from the level.
  scene::SectorWorld describe(const Level& level, const Player& viewer, const Moment& moment, Angle facing);

 private:
  const Content& content_;
  WorldPass pass_;
  scene::TextureId sky_;
};

}  // namespace mesquite::games::sector::doom::view
