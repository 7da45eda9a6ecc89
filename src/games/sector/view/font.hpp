// A game's capitals, for messages, stories and menus.
#pragma once

#include <array>
#include <functional>
#include <limits>
#include <string_view>
#include <vector>

#include "base/lazy.hpp"
#include "games/sector/view/canvas.hpp"

namespace mesquite::games::sector::inline view {

enum class Align : std::uint8_t { Left, Centre, Right };
enum class Ink : std::uint8_t { Own, Gold, Grey };

struct TextStyle {
  Align align = Align::Left;
  Ink ink = Ink::Own;
  float scale = 1;
  // Wider text shrinks while it stays legible, and then loses its end.
  float room = std::numeric_limits<float>::max();
  const scene::BlendTable* shadow = nullptr;
};

// Text is UTF-8, of which only ASCII can be shown. Frames borrow from the font.
class Font {
 public:
  struct Metrics {
    int space = 4;
    int spacing = 0;  // Added to each letter's width.
    float letter_height = 7;
    float line_height = 9;
  };
  // The picture of a character from '!' to '_', or null.
  using Finder = std::function<const Picture*(char)>;

  Font(const formats::Palette& palette, const Finder& find, Metrics metrics);

  float line_height() const { return metrics_.line_height; }
  int width(std::string_view line) const;
  void write(Canvas& canvas, std::string_view line, float x, float y, TextStyle style = {}) const;

  // Breaks at line ends, between words, and within a word that is too long.
  std::vector<std::string_view> wrap(std::string_view text, int room) const;

  // Null for the font's own colour.
  const formats::ColourMap* recolouring(Ink ink) const;

 private:
  struct Glyph {
    const Picture* picture = nullptr;
    int advance = 0;
  };

  const Glyph& glyph(char letter) const { return glyphs_[static_cast<std::uint8_t>(letter)]; }
  std::string_view longest_start(std::string_view line, float room) const;

  const formats::Palette& palette_;
  Metrics metrics_;
  std::array<Glyph, 256> glyphs_;
  Lazy<formats::ColourMap> gold_;
  Lazy<formats::ColourMap> grey_;
};

}  // namespace mesquite::games::sector::inline view
