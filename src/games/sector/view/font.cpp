#include "games/sector/view/font.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"

namespace mesquite::games::sector::inline view {
namespace {

using formats::Colour;

// The font ends at the underscore, so these take the place of later signs.
constexpr std::string_view lacking = "`{|}~";
constexpr std::string_view stand_ins = "'(!)-";

int distance(Colour a, Colour b) {
  const auto square = [](int value) { return value * value; };
  return square(a.red - b.red) + square(a.green - b.green) + square(a.blue - b.blue);
}

// Keeps each colour's brightness, so that it suits any game's font and palette.
formats::ColourMap tinted(const formats::Palette& palette, Colour tint) {
  formats::ColourMap map{};
  std::ranges::transform(palette, map.begin(), [&](Colour colour) {
    const int brightness = std::max({colour.red, colour.green, colour.blue});
    const auto dim = [&](int channel) { return static_cast<std::uint8_t>(channel * brightness / 255); };
    const Colour wanted{dim(tint.red), dim(tint.green), dim(tint.blue)};
    return std::ranges::min_element(palette, {}, [&](Colour other) { return distance(other, wanted); }) -
           palette.begin();
  });
  return map;
}

}  // namespace

Font::Font(const formats::Palette& palette, const Finder& find, Metrics metrics)
    : palette_(palette), metrics_(metrics) {
  std::fill_n(glyphs_.begin(), 0x80, Glyph{.advance = metrics.space});
  for (char code = '!'; code <= '_'; ++code) {
    if (const Picture* picture = find(code)) {
      glyphs_[static_cast<std::uint8_t>(code)] = {picture, picture->width + metrics.spacing};
    }
  }
  for (std::uint8_t code = 'a'; code <= 'z'; ++code) glyphs_[code] = glyph(to_upper(static_cast<char>(code)));
  for (std::size_t i = 0; i < lacking.size(); ++i) glyphs_[static_cast<std::uint8_t>(lacking[i])] = glyph(stand_ins[i]);
  // Of a character beyond ASCII, the first byte shows and the others take no room.
  std::fill(glyphs_.begin() + 0xc0, glyphs_.end(), glyph('?'));
}

int Font::width(std::string_view line) const {
  int total = 0;
  for (const char letter : line) total += glyph(letter).advance;
  return total;
}

std::string_view Font::longest_start(std::string_view line, float room) const {
  std::size_t length = 0;
  for (int used = 0; length < line.size(); ++length) {
    used += glyph(line[length]).advance;
    if (used > room) break;
  }
  return line.substr(0, length);
}

void Font::write(Canvas& canvas, std::string_view line, float x, float y, TextStyle style) const {
  float scale = style.scale;
  if (const int full_width = width(line); full_width * scale > style.room) {
    const float least_legible = std::clamp(canvas.pixel(), scale / 2, scale);
    scale = std::max(style.room / full_width, least_legible);
    line = longest_start(line, std::ceil(style.room / scale));
    y += (style.scale - scale) * metrics_.letter_height / 2;
  }
  if (style.align == Align::Centre) x -= std::floor(width(line) * scale / 2);
  if (style.align == Align::Right) x -= width(line) * scale;

  const formats::ColourMap* recolour = recolouring(style.ink);
  for (const char letter : line) {
    const auto [picture, advance] = glyph(letter);
    canvas.stamp_shadowed({.picture = picture, .x = x, .y = y, .scale = scale, .recolour = recolour}, style.shadow);
    x += advance * scale;
  }
}

std::vector<std::string_view> Font::wrap(std::string_view text, int room) const {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    std::size_t length = std::max<std::size_t>(longest_start(text, room).size(), 1);
    const std::string_view with_next = text.substr(0, length + 1);
    std::size_t separator = with_next.find('\n');
    if (separator == std::string_view::npos && length < text.size()) separator = with_next.rfind(' ');
    const bool has_separator = separator != std::string_view::npos;
    if (has_separator) length = separator;
    lines.push_back(text.substr(0, length));
    text.remove_prefix(has_separator ? length + 1 : length);
  }
  return lines;
}

const formats::ColourMap* Font::recolouring(Ink ink) const {
  switch (ink) {
    case Ink::Gold: return &gold_.get([this] { return tinted(palette_, {255, 225, 90}); });
    case Ink::Grey: return &grey_.get([this] { return tinted(palette_, {150, 150, 150}); });
    default: return nullptr;
  }
}

}  // namespace mesquite::games::sector::inline view
