// The way in: from a game's files to its Content.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "base/error.hpp"
#include "game/content.hpp"
#include "games/wolf/data/edition.hpp"

namespace mesquite::games::wolf {

enum class Member : std::uint8_t { Pages, Maps, MapHead, Graphics, GraphicsHead, Dictionary, Audio, AudioHead, Count };

struct Sources {
  std::array<File, static_cast<std::size_t>(Member::Count)> files;
  std::vector<File> mods;  // Those of `files` that are not the game's own.

  File& operator[](Member member) { return files[static_cast<std::size_t>(member)]; }
  const File& operator[](Member member) const { return files[static_cast<std::size_t>(member)]; }
};

// By VGAHEAD. Both throw DataError.
const Edition& recognise(const File& graphics_head);
std::shared_ptr<const game::Content> load(const Sources& sources, const Diagnostics& warn);

}  // namespace mesquite::games::wolf
