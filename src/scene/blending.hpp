// Translucency by a game's table, which gives a colour for each pair.
#pragma once

#include <array>
#include <cstdint>

#include "formats/picture.hpp"

namespace mesquite::scene {

// By the colour that is laid over, and then the one beneath it.
using BlendTable = std::array<formats::ColourMap, 256>;

// A game's one table mixes unevenly, so it gives two strengths: by which of the two colours picks its row.
enum class Blend : std::uint8_t { Opaque, RowByOver, RowByUnder };

}  // namespace mesquite::scene
