// A small font of our own, for saying things before any game's data is at hand.
#pragma once

#include <algorithm>
#include <string_view>

namespace mesquite::player {

inline constexpr int glyph_width = 5;
inline constexpr int glyph_height = 8;

// One row of a character, with '#' for ink. Anything but printable ASCII is a question mark.
std::string_view glyph_row(char character, int row);

// Calls `visit` with the left end, the row and the length of each level stroke in a line of text, in dots.
void for_each_stroke(std::string_view text, auto visit) {
  for (int left = 0; const char character : text) {
    for (int row = 0; row < glyph_height; ++row) {
      const std::string_view dots = glyph_row(character, row);
      for (std::size_t start = dots.find('#'); start < dots.size();) {
        const std::size_t end = std::min(dots.find('.', start), dots.size());
        visit(left + static_cast<int>(start), row, static_cast<int>(end - start));
        start = dots.find('#', end);
      }
    }
    left += glyph_width + 1;
  }
}

}  // namespace mesquite::player
