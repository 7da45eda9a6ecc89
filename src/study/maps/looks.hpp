// The colour and the shape of each symbol. No two kinds of thing differ by colour alone.
#pragma once

#include "study/maps/drawing.hpp"
#include "study/maps/symbols.hpp"

namespace mesquite::study {

namespace inks {
inline constexpr Ink paper{0x11151c};
inline constexpr Ink bright{0xe9eef4};
inline constexpr Ink quiet{0x97a3b2};
inline constexpr Ink lowest_floor{0x252f3e};
inline constexpr Ink highest_floor{0x748699};
inline constexpr Ink partition{0xffd75e};
}  // namespace inks

Ink ink_of(Symbol symbol, KeyColour key = KeyColour::None);
Ink mixed(Ink from, Ink to, double share);

// For the legend: "Deathmatch start".
std::string_view title_of(Symbol symbol);

// In a drawing's coordinates. `degrees` is anticlockwise from the east, and only starts and monsters show it.
Drawing::Shape glyph_of(Symbol symbol, Ink ink, Spot centre, double radius, double degrees = 90);

}  // namespace mesquite::study
