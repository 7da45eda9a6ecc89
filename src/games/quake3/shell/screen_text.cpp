#include "games/quake3/shell/screen_text.hpp"

#include <algorithm>

namespace mesquite::games::quake3 {
namespace {

constexpr auto colours = std::to_array<std::array<float, 4>>(
    {{0, 0, 0, 1}, {1, 0, 0, 1}, {0, 1, 0, 1}, {1, 1, 0, 1}, {0, 0, 1, 1}, {0, 1, 1, 1}, {1, 0, 1, 1}, {1, 1, 1, 1}});

constexpr char cursor_character = 10;
constexpr int blink_milliseconds = 256;

}  // namespace

ScreenText::ScreenText(scene::shaded::Composer& composer)
    : composer_(composer),
      characters_(composer.register_shader("gfx/2d/bigchars")),
      white_(composer.register_shader("white")),
      backdrop_(composer.register_shader("console")) {}

void ScreenText::write(float x, float y, std::span<const Letter> letters, float scale) {
  constexpr float cell = 1.0F / 16;
  for (const Letter letter : letters) {
    const auto code = static_cast<std::uint8_t>(letter.character);
    const float left = static_cast<float>(code & 15) * cell;
    const float top = static_cast<float>(code >> 4) * cell;
    if (letter.character != ' ') {
      composer_.set_colour(colours[letter.colour]);
      composer_.draw_picture({x, y, letter_width * scale, letter_height * scale}, {left, top, left + cell, top + cell},
                             characters_);
    }
    x += letter_width * scale;
  }
  composer_.set_colour();
}

void ScreenText::write_line_being_typed(float x, float y, const LineEditor& editor, std::size_t columns, float scale,
                                        std::int32_t time) {
  const std::size_t first = editor.cursor() - std::min(editor.cursor(), std::max<std::size_t>(columns, 1) - 1);
  Lettering letters;
  for (const char character : editor.text().substr(first, columns)) letters.push_back({character});
  write(x, y, letters, scale);
  if (time / blink_milliseconds % 2 == 0)
    write(x + static_cast<float>(editor.cursor() - first) * letter_width * scale, y, Lettering{{cursor_character}},
          scale);
}

void ScreenText::fill(const scene::shaded::Rectangle& place, const std::array<float, 4>& colour) {
  composer_.set_colour(colour);
  composer_.draw_picture(place, {}, white_);
  composer_.set_colour();
}

void ScreenText::draw_console_backdrop(const scene::shaded::Rectangle& place) {
  composer_.set_colour();
  composer_.draw_picture(place, {0, 0, 1, 1}, backdrop_);
}

float text_scale(const scene::Viewport& viewport) {
  const int scale = std::max((viewport.height + 200) / 600, 1);
  return static_cast<float>(scale);
}

}  // namespace mesquite::games::quake3
