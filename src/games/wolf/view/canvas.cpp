#include "games/wolf/view/canvas.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "base/text.hpp"

namespace mesquite::games::wolf::view {
namespace {

// Letters are stored in index 0.
constexpr auto inks = [] {
  std::array<formats::ColourMap, 256> maps{};
  for (std::size_t colour = 0; colour < maps.size(); ++colour) maps[colour][0] = colour;
  return maps;
}();

// The fonts are ASCII. Each other character of UTF-8 shows as one question mark.
const formats::Picture* letter_for(const formats::wolf::Font& font, char byte) {
  const auto code = static_cast<std::uint8_t>(byte);
  return code < 0x80 ? &font[code] : code >= 0xc0 ? &font['?'] : nullptr;
}

float start_of(float x, float width, Align align) {
  return align == Align::Left ? x : x - (align == Align::Right ? width : std::floor(width / 2));
}

const formats::Picture& large_letter(const Assets& assets, char letter) {
  if (letter >= '0' && letter <= '9') return assets.picture(Graphic::BigDigits, letter - '0');
  if (letter >= 'A' && letter <= 'Z') return assets.picture(Graphic::BigLetters, letter - 'A');
  return assets.picture(letter == '%'   ? Graphic::BigPercent
                        : letter == ':' ? Graphic::BigColon
                        : letter == '!' ? Graphic::BigExclamation
                                        : Graphic::BigApostrophe);
}

std::vector<std::string_view> wrapped(const Assets& assets, std::string_view text, Graphic font, float width) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::string_view paragraph = text.substr(0, text.find('\n'));
    std::string_view line = fitted(assets, paragraph, font, width);
    if (line.size() < paragraph.size())
      line = paragraph.substr(0, std::max<std::size_t>(std::min(line.rfind(' '), line.size()), 1));
    lines.push_back(line);
    text.remove_prefix(line.size());
    if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
  }
  return lines;
}

}  // namespace

float width_of(const Assets& assets, std::string_view text, Graphic font) {
  int width = 0;
  for (const char byte : text) {
    if (const formats::Picture* letter = letter_for(assets.font(font), byte)) width += letter->width;
  }
  return static_cast<float>(width);
}

std::string_view fitted(const Assets& assets, std::string_view text, Graphic font, float width) {
  for (std::size_t size = 0; size < text.size(); ++size) {
    width -= width_of(assets, text.substr(size, 1), font);
    if (width < 0) return text.substr(0, size);
  }
  return text;
}

void Canvas::bevel(scene::Area area, std::uint8_t top_left, std::uint8_t bottom_right) {
  const auto [left, top, right, bottom] = area;
  fill({left, top, right, top + 1}, top_left);
  fill({left, top, left + 1, bottom}, top_left);
  fill({left, bottom - 1, right, bottom}, bottom_right);
  fill({right - 1, top, right, bottom}, bottom_right);
}

void Canvas::draw(const formats::Picture& picture, float x, float y) {
  if (picture.width > 0) add(scene::Stamp{.picture = &picture, .x = x, .y = y});
}

float Canvas::write(std::string_view text, float x, float y, const Pen& pen) {
  const float width = width_of(assets_, text, pen.font);
  x = start_of(x, width, pen.align);
  for (const char byte : text) {
    const formats::Picture* const letter = letter_for(assets_.font(pen.font), byte);
    if (letter == nullptr || letter->width == 0) continue;
    add(scene::Stamp{.picture = letter, .x = x, .y = y, .recolour = &inks[pen.colour]});
    x += static_cast<float>(letter->width);
  }
  return width;
}

void Canvas::write_with_shadow(std::string_view text, float x, float y, const Pen& pen) {
  write(text, x + 1, y + 1, {pen.font, colours::black, pen.align});
  write(text, x, y, pen);
}

void Canvas::write_large(std::string_view text, int column, int row, Align align) {
  const auto advance = [](char letter) { return letter == ':' || letter == '!' || letter == '\'' ? 8.0F : 16.0F; };
  float width = 0;
  for (const char letter : text) width += advance(letter);
  float x = start_of(8.0F * column, width, align);
  for (const char letter : text) {
    if (letter != ' ') draw(large_letter(assets_, to_upper(letter)), x, 8.0F * row);
    x += advance(letter);
  }
}

void Canvas::announce(std::string_view text) {
  constexpr float line_height = 13;
  constexpr Pen pen{Graphic::LargeFont, colours::black, Align::Centre};
  const std::vector<std::string_view> lines = wrapped(assets_, text, pen.font, 280);
  float half_width = 0;
  for (const std::string_view line : lines)
    half_width = std::max(half_width, std::ceil(width_of(assets_, line, pen.font) / 2));
  const float half_height = std::ceil(line_height * static_cast<float>(lines.size()) / 2);
  float y = scene::canvas_height / 2.0F - half_height;
  const scene::Area box{canvas_middle - half_width - 8, y - 6, canvas_middle + half_width + 8, y + 2 * half_height + 6};
  fill(box, colours::grey);
  bevel(box, colours::bright_grey, colours::black);
  for (const std::string_view line : lines) write(line, canvas_middle, std::exchange(y, y + line_height), pen);
}

}  // namespace mesquite::games::wolf::view
