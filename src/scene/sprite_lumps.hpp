// Which lump shows each frame of each sprite from each side. The lumps' names say so: "TROOA2A8".
#pragma once

#include <array>
#include <span>
#include <vector>

#include "vfs/wad_stack.hpp"

namespace mesquite::scene {

class SpriteLumps {
 public:
  struct Face {
    const vfs::Lump* lump = nullptr;
    bool mirrored = false;
  };

  // `names` are the sprites' first four letters.
  SpriteLumps(const vfs::WadStack& wads, std::span<const Name8> names);

  // With no lump if there is none.
  Face find(std::size_t sprite, std::size_t frame, int rotation) const {
    if (sprite >= sprites_.size() || frame >= sprites_[sprite].size()) return {};
    return sprites_[sprite][frame][rotation & (rotations - 1)];
  }

 private:
  static constexpr int rotations = 8;

  void add(std::size_t sprite, char letter, char digit, Face face);

  std::vector<std::vector<std::array<Face, rotations>>> sprites_;
};

}  // namespace mesquite::scene
