// The size and shape of text in the Quakes' small font.
#pragma once

#include <string_view>
#include <vector>

#include "scene/viewport.hpp"

namespace mesquite::games::console {

inline constexpr int letter_size = 8;

// Canvas units for each pixel of the status bar and the console, which on a large screen need not fill it.
float small_scale(const scene::Viewport& viewport);

// At spaces, and at its own line breaks.
std::vector<std::string_view> wrapped(std::string_view text, std::size_t columns);

}  // namespace mesquite::games::console
