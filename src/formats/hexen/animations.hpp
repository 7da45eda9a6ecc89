// ANIMDEFS: the flats and textures that change as time passes.
#pragma once

#include <vector>

#include "base/name8.hpp"
#include "formats/hexen/words.hpp"

namespace mesquite::formats::hexen {

inline constexpr std::size_t max_animations = 1024;

struct AnimationFrame {
  int offset = 0;  // From the animation's own picture, in the order of the game's flats or textures.
  int tics = 1;
  int choices = 0;  // If not zero, a random number below this is added to `tics`.
};

struct Animation {
  bool is_flat = false;
  Name8 picture;
  std::vector<AnimationFrame> frames;  // At least one.
};

std::vector<Animation> read_animations(Words& words);

}  // namespace mesquite::formats::hexen
