// The colours, which the DOS game kept in its executable.
#pragma once

#include <array>

#include "base/bytes.hpp"
#include "formats/picture.hpp"
#include "games/wolf/data/edition.hpp"

namespace mesquite::games::wolf {

// By Player::tint.
using Palettes = std::array<formats::Palette, 10>;

Palettes palettes_of(const Edition& edition);
// From red, green and blue of six bits each. What is missing is black.
formats::Palette vga_palette(ByteSpan components);

}  // namespace mesquite::games::wolf
