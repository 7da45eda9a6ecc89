// The level through a player's eyes, for the renderer.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "games/sector/doom/content.hpp"
#include "games/sector/doom/view/motion.hpp"
#include "scene/sector_world.hpp"

namespace mesquite::games::sector::doom::view {

// Which of PLAYPAL's palettes shows the player's pain, pickups and radiation suit.
int flash_palette(const Player& player);

// What each flat or texture shows, as its animation runs.
template <class SurfaceId>
class SurfaceFrames {
 public:
  explicit SurfaceFrames(std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) frames_.emplace_back(i);
  }

  // An animation runs through all that lie between its ends. One that the game lacks is left out.
  void add_animation(SurfaceId first, SurfaceId last) {
    if (first && last && first < last) animations_.push_back({first.index, last.index - first.index + 1U});
  }

  std::span<const SurfaceId> at(unsigned beat) {
    if (std::exchange(beat_, beat) == beat) return frames_;
    for (const auto [first, length] : animations_) {
      for (unsigned i = first; i < first + length; ++i) frames_[i] = SurfaceId(first + (beat + i) % length);
    }
    return frames_;
  }

 private:
  struct Run {
    unsigned first;
    unsigned length;
  };

  std::vector<SurfaceId> frames_;
  std::vector<Run> animations_;
  std::optional<unsigned> beat_;
};

class WorldPass {
 public:
  explicit WorldPass(const Content& content);

  void enter(const Level& level);

  // All but the area and the lines seen. The pass borrows from this and from the level.
  scene::SectorWorld describe(const Level& level, const Player& viewer, const Moment& moment, Angle facing);

 private:
  std::span<const scene::SectorLook> sectors(const Level& level, const Moment& moment);
  std::span<const scene::SideLook> sides(const Level& level, const Moment& moment);
  std::span<const scene::WorldSprite> sprites(const Level& level, const Player& viewer, const Moment& moment);
  std::span<const scene::WeaponSprite> weapon(const Level& level, const Player& viewer, const Moment& moment);

  const Content& content_;
  scene::TextureId sky_;
  SurfaceFrames<scene::TextureId> texture_frames_;
  SurfaceFrames<scene::FlatId> flat_frames_;
  IdVector<SectorId, scene::SectorLook> sectors_;
  IdVector<SideId, scene::SideLook> sides_;
  std::vector<scene::WorldSprite> sprites_;
  std::array<scene::WeaponSprite, 2> weapon_;
};

}  // namespace mesquite::games::sector::doom::view
