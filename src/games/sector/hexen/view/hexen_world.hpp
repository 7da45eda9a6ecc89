// A map of Hexen through a player's eyes, for the renderer.
#pragma once

#include <vector>

#include "games/sector/hexen/content.hpp"
#include "games/sector/hexen/level.hpp"
#include "games/sector/view/world_pass.hpp"

namespace mesquite::games::sector::hexen::view {

// Which of PLAYPAL's palettes shows the player's poison, pain, pickups, freezing or fourth weapon.
int flash_palette(const Level& level, const Player& player);

class HexenWorld {
 public:
  explicit HexenWorld(const Content& content);

  // All but the polyobjects. The pass borrows from this and from the level.
  scene::SectorWorld describe(const HexenLevel& level, const Player& viewer, const Moment& moment, Angle facing,
                              bool fills_screen);

 private:
  void animate(const HexenLevel& level);
  scene::TallSky sky(const HexenLevel& level) const;
  const formats::ColourMap* colours_of(const Level& level, const Actor& actor) const;

  const scene::SectorArt& art_;
  WorldPass pass_;
  std::vector<formats::ColourMap> wardrobes_;  // For each class, the colours of all players but the first.
  std::vector<scene::TextureId> texture_frames_;
  std::vector<scene::FlatId> flat_frames_;
  std::vector<scene::FloorLook> floors_;
};

}  // namespace mesquite::games::sector::hexen::view
