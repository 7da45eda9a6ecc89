// Strife's data for tests: the teaser, and a made-up game with the full one's formats and numbers.
#pragma once

#include <map>
#include <optional>

#include "formats/strife/dialogue.hpp"
#include "support/map_builder.hpp"

namespace mesquite::test {

// None if it is not unpacked.
const std::optional<File>& strife_teaser();

// By map number. Those of 0 serve everywhere.
using StrifeScripts = std::map<int, std::vector<formats::strife::Speech>>;

// It has blank art, with MapBuilder's textures and flats and a few of Strife's own. Logs 13 and 95 exist.
vfs::Wad strife_stand_in();
vfs::Wad strife_scripts(const StrifeScripts& scripts);

// A TEXTURE1 of textures without patches.
Bytes strife_textures(std::span<const Name8> names);

}  // namespace mesquite::test
