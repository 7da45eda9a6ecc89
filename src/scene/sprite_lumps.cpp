#include "scene/sprite_lumps.hpp"

#include <algorithm>
#include <unordered_map>

namespace mesquite::scene {

SpriteLumps::SpriteLumps(const vfs::WadStack& wads, std::span<const Name8> names) : sprites_(names.size()) {
  std::unordered_multimap<Name8, std::size_t> ids;
  for (std::size_t i = 0; i < names.size(); ++i) ids.emplace(names[i], i);

  for (const vfs::Lump* lump : wads.section('S')) {
    const std::string_view name = lump->name.text();
    const auto [first, last] = ids.equal_range(name.substr(0, 4));
    for (auto id = first; id != last; ++id) {
      if (name.size() >= 6) add(id->second, name[4], name[5], {lump, false});
      if (name.size() == 8) add(id->second, name[6], name[7], {lump, true});
    }
  }
}

// Rotation '0' stands for all eight.
void SpriteLumps::add(std::size_t sprite, char letter, char digit, Face face) {
  constexpr int max_frames = 29;
  const int frame = letter - 'A';
  const int rotation = digit - '0';
  if (frame < 0 || frame >= max_frames || rotation < 0 || rotation > rotations) return;
  auto& frames = sprites_[sprite];
  frames.resize(std::max<std::size_t>(frames.size(), frame + 1));
  if (rotation == 0) {
    frames[frame].fill(face);
  } else {
    frames[frame][rotation - 1] = face;
  }
}

}  // namespace mesquite::scene
