// Several named parts in one input. Unlike a WAD or a zip it has no offsets, sizes or checksums, so a part can grow,
// shrink or be swapped for another input's without spoiling the rest.
#pragma once

#include <span>
#include <vector>

#include "base/bytes.hpp"
#include "vfs/wad.hpp"

namespace mesquite::fuzz {

Bytes write_bundle(std::span<const vfs::Lump> parts);

// Any bytes are a bundle. The parts borrow from them.
std::vector<vfs::Lump> read_bundle(ByteSpan input);

// "fuzz.wad", with the parts as its lumps.
vfs::Wad wad_from_bundle(ByteSpan input);

}  // namespace mesquite::fuzz
