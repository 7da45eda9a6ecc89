#include "games/sector/strife/view/lettering.hpp"

#include <fmt/core.h>

namespace mesquite::games::sector::strife::view {
namespace {

Font font_of(const scene::SectorArt& art, std::string_view prefix, Font::Metrics metrics) {
  return {art.palette(0), [&](char letter) { return art.find_picture(fmt::format("{}{:03}", prefix, int{letter})); },
          metrics};
}

Numerals numerals_of(const scene::SectorArt& art, std::string_view prefix) {
  Numerals numerals;
  for (std::size_t digit = 0; digit < numerals.digits.size(); ++digit)
    numerals.digits[digit] = art.find_picture(fmt::format("{}{}", prefix, digit));
  return numerals;
}

}  // namespace

Lettering::Lettering(const scene::SectorArt& art)
    : plain(font_of(art, "STCFN", {.line_height = 11})),
      yellow(font_of(art, "STBFN", {.letter_height = 6, .line_height = 12})),
      green_digits(numerals_of(art, "INVFONG")),
      yellow_digits(numerals_of(art, "INVFONY")) {}

void write_number(Canvas& canvas, const Numerals& numerals, int number, float right, float y) {
  number = std::max(number, 0);
  do {
    right -= numerals.width() + 1;
    canvas.stamp(numerals.digits[number % 10], right, y);
    number /= 10;
  } while (number != 0);
}

std::vector<std::string> paragraph(const Font& font, std::string_view text, int room) {
  std::string closed;
  for (const char letter : text) {
    const bool is_blank = letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
    if (!is_blank || (!closed.empty() && closed.back() != ' ')) closed += is_blank ? ' ' : letter;
  }
  const std::vector<std::string_view> lines = font.wrap(closed, room);
  return {lines.begin(), lines.end()};
}

void write_lines(Canvas& canvas, const Font& font, std::span<const std::string> lines, float x, float y) {
  for (const std::string& line : lines) {
    font.write(canvas, line, x, y);
    y += font.line_height();
  }
}

}  // namespace mesquite::games::sector::strife::view
