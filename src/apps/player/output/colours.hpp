// The program's own few colours, and how they and gamma fit into any game's palette.
#pragma once

#include <cstdint>

#include "formats/picture.hpp"

namespace mesquite::player {

namespace ink {
inline constexpr formats::Colour night{14, 12, 16};
inline constexpr formats::Colour bark{76, 48, 30};
inline constexpr formats::Colour dust{150, 138, 120};
inline constexpr formats::Colour sand{240, 228, 204};
inline constexpr formats::Colour blossom{248, 200, 64};
}  // namespace ink

const formats::Palette& builtin_palette();

std::uint8_t nearest_index(const formats::Palette& palette, formats::Colour colour);

// Shows one palette's pictures in another, at `brightness` from 0 to 1.
formats::ColourMap translation(const formats::Palette& from, const formats::Palette& to, float brightness);

formats::Palette with_gamma(const formats::Palette& palette, int level);

}  // namespace mesquite::player
